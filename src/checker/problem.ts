// All that the checker can have to say, as codes with their facts. reports/words.ts has the words.

export type Problem =
  | ArchiveProblem
  | FilesProblem
  | StyleProblem
  | ValidityProblem
  | ScriptProblem
  | BehaviourProblem
  | { code: 'absent'; rule: 'html' | 'css' | 'script' }
  | { code: 'not-run'; reason: string };

export type ArchiveProblem =
  | { code: 'no-such-path' | 'nothing-handed-in' | 'class-download' }
  | { code: 'empty-zip' | 'truncated-zip' | 'encrypted-zip' }
  | { code: 'not-a-zip'; format?: string }
  | { code: 'damaged-zip' | 'unreadable'; reason: string }
  | { code: 'over-limit'; limit: 'zipMegabytes' | 'unpackedMegabytes' | 'entries' }
  | { code: 'entry-outside' | 'symbolic-link' | 'duplicate-entry' | 'compression'; name: string }
  | { code: 'inner-zip'; name: string }
  | { code: 'several-hand-ins'; names: string[] };

/** `alsoIn` are the other files that use the address. */
export type AddressProblem = { address: string; alsoIn?: string[] } & (
  | { code: 'own-disk' | 'own-server' | 'on-the-web' | 'leads-outside' | 'missing' }
  | { code: 'from-root' }
  | { code: 'is-folder' | 'in-tool-folder' | 'no-picture' | 'no-fragment' }
  | { code: 'no-scheme'; scheme: string }
  | { code: 'letter-case' | 'misplaced' | 'wrong-extension'; actual: string }
);

export type FilesProblem =
  | AddressProblem
  | { code: 'required-file'; pattern: string; nearMiss?: string }
  | { code: 'css-not-linked' | 'stray' };

export type StyleProblem =
  | { code: 'style-element' | 'style-in-script' | 'style-property' }
  | { code: 'style-by-script'; how: string }
  | { code: 'presentational-element'; element: string }
  | { code: 'presentational-attribute'; element: string; attribute: string };

export type CssWarning =
  | { code: 'css-import' }
  | { code: 'css-variable' | 'css-vendor' | 'css-hack' | 'css-deprecated'; what: string }
  | { code: 'css-unofficial' | 'css-out-of-range' | 'css-unquoted-font'; what: string }
  | { code: 'css-same-colour'; property: string };

export type ValidityProblem =
  | CssWarning
  | { code: 'not-html'; content: 'nothing' | 'rich-text' | 'binary' }
  | { code: 'too-deep' | 'no-charset' | 'empty-css' | 'tags-in-css' }
  | { code: 'not-utf-8' | 'wrong-charset'; encoding: string }
  | { code: 'validator'; message: string; isWarning: boolean }
  | { code: 'fallback'; reason: string };

export type ScriptProblem =
  | { code: 'syntax-error' | 'error-on-load' | 'error-in-play'; message: string }
  | { code: 'module-file' | 'local-fetch' | 'script-unavailable'; address: string }
  | { code: 'timed-out' | 'endless-loop' | 'endless-alerts' | 'endless-questions' }
  | { code: 'cookie' | 'too-many-pages' }
  | { code: 'only-parsed'; reason: string }
  | { code: 'script-not-loaded'; script: string; src: string }
  | { code: 'no-function'; name: string; nearMiss?: string; isLocal?: boolean; unloaded?: string };

export type BehaviourProblem =
  /** `done` is what the test did to the page before it failed. */
  | { code: 'test-failed'; names: string[]; done: string[]; cause: Problem; hint?: Problem }
  | { code: 'unmet'; message: string }
  | { code: 'follows' }
  | { code: 'called-at-once'; name: string; by: string }
  | { code: 'misspelt'; written: string; due: string }
  | { code: 'left-page'; by: 'form' | 'link' | 'script' }
  /** A judge has codes and words of its own. */
  | { code: 'judged'; kind: string; words: string }
  | { code: 'not-judged' };

/** A sentence for each code, or a function that makes one from the facts. */
export type WordsFor<Problems extends { code: string }> = {
  [One in Problems as One['code']]: string | ((problem: One) => string);
};
