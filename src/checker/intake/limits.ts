export const MEGABYTE = 2 ** 20;

/** For each hand-in, never for a class. */
export const LIMITS = {
  zipMegabytes: 50,
  unpackedMegabytes: 100,
  entries: 2000,
  /** What tools leave behind is not read, but it has to be listed. */
  entriesListed: 100_000,
  zipsInZips: 3,
  /** Browsers flatten what lies deeper, and parsers slow to a crawl. */
  nesting: 512,
  pagesLoaded: 25,
  secondsToParse: 10,
  secondsToPlay: 10,
  /** How long a script may keep the thread before it is taken to be in an endless loop. */
  secondsWithoutBreak: 4,
  libraryMegabytes: 10,
  secondsToFetch: 20,
  /** The files that one page may load from other hosts. */
  libraryFiles: 200,
};
