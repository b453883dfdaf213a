// What the judge of a teacher's tests and the runner in the student's page tell each other.

import type { Location } from '../sandbox.ts';

/** What a test file in Jest's style uses without importing it. */
export const GLOBALS = `describe test it expect jest vi beforeAll beforeEach afterAll afterEach
  xdescribe xtest xit`.split(/\s+/);

/** Something that a test file takes from a library, such as ["vitest", "vi", "spyOn"]. */
export interface Use {
  path: string[];
  line?: number;
}

export interface TestFile {
  name: string;
  /** An async function of `require` and the globals, with each line where it was. */
  code: string;
  /** By the address that the file gives. */
  studentFiles: Record<string, 'import' | 'require'>;
  /** For the runner to look up, which alone knows all that the libraries offer. */
  uses: Use[];
  /** Its imports and functions. */
  ownNames: string[];
}

export interface TestRequest {
  file: Omit<TestFile, 'code'>;
  /** Without one, the runner only lists the tests. */
  id?: string;
  /** The code of the test file, under '', and of the student's files that `require` may ask for. */
  scripts: Record<string, string>;
  /** The paths of the student's ES modules, which the browser loads. */
  modules: string[];
  /** The page that the test file's addresses start from. */
  page: string;
}

export interface ListedTest {
  id: string;
  name: string;
  line?: number;
  seconds: number;
  isSkipped: boolean;
}

export interface TestReport {
  tests?: ListedTest[];
  /** Why the test failed, at the student's line. In a listing, at the test file's. */
  failure?: Location & { message: string };
  /** Why the test can give no verdict on this hand-in. */
  notRun?: string;
}

/**
 * Finds the file that an address such as "./money" means in the file `from`. A course's tests know
 * nothing of a student's folders, so the only file of that name will do too.
 */
export function findFile(address: string, from: string, paths: string[]): string | undefined {
  const parts = from.split('/').slice(0, -1);
  for (const part of address.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  const withEndings = (path: string): string[] =>
    ['', '.js', '.mjs', '.cjs', '.json', '/index.js'].map((ending) => path + ending);
  const exact = withEndings(parts.join('/')).find((path) => paths.includes(path));
  const names = withEndings(`/${parts.at(-1)}`);
  const namesakes = paths.filter((path) => names.some((name) => `/${path}`.endsWith(name)));
  return exact ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}
