import type { Program } from '../programs.ts';

interface Suite {
  /** With all the folders in it. */
  folder: string;
  needs: Program[];
}

/** The tests that drive other programs, the slowest first. `npm test` runs whichever it can. */
export const SUITES: Suite[] = [
  { folder: 'test/package', needs: ['git'] },
  { folder: 'test/firefox', needs: ['firefox-esr'] },
  { folder: 'test/browser', needs: ['chromium'] },
  { folder: 'test/browser/nu', needs: ['default-jre-headless'] },
  { folder: 'test/nu', needs: ['default-jre-headless'] },
  { folder: 'test/train', needs: ['stockfish', 'gcc'] },
];
