// Has Vitest's runner run a teacher's test file inside the student's page: its top level before the
// page's scripts, and one of its tests once the page has loaded.

import {
  collectTests,
  getHooks,
  startTests,
  type File,
  type Test,
  type VitestRunner,
} from '@vitest/runner';
import { getSuites, getTests } from '@vitest/runner/utils';
import { setSafeTimers } from '@vitest/utils/timers';
import type { Watcher } from '../../probe/watcher.ts';
import type { ListedTest, TestReport, TestRequest } from '../protocol.ts';
import { browserModule } from './browser.ts';
import { watchEvents } from './events.ts';
import { isTeachersFault, wordsFor, type Failure } from './failures.ts';
import { Session } from './session.ts';
import { StudentFiles } from './student-files.ts';
import { testingLibrary } from './testing-library.ts';
import { checkAssertionCount, matchers, vitestModules } from './vitest.ts';

const SOURCE_NAME = '/teachers-tests';
const DEFAULT_TIMEOUT = 10_000;
const MOST_SECONDS = 120;

export async function run(watcher: Watcher, request: TestRequest): Promise<TestReport> {
  const { file, id, scripts } = request;
  const session = new Session(watcher);
  const student = new StudentFiles(request, watcher);
  const libraries: Record<string, object> = {
    ...vitestModules(watcher, {
      resetModules: () => student.forgetScripts(),
      setTimeout: (time: number) => (runner.config.testTimeout = time),
    }),
    ...testingLibrary(session),
    'vitest/browser': browserModule(session),
    'parlour-games/test': { steps: session.steps },
    matchers,
  };
  watcher.mostDialogs = 10_000;
  watchEvents(watcher);
  setSafeTimers();
  session.watchTimers();
  // Nobody reads it, and a spy still sees each call.
  for (const name of ['log', 'info', 'warn', 'error', 'table'] as const) console[name] = () => {};

  const require = (address: string): unknown =>
    address in file.studentFiles
      ? student.require(address)
      : { __esModule: true, ...libraries[address] };
  const topLevel = window.eval(`${scripts['']}\n//# sourceURL=${SOURCE_NAME}`);
  const runner = {
    config: {
      root: '',
      sequence: { hooks: 'stack' },
      maxConcurrency: 1,
      testTimeout: DEFAULT_TIMEOUT,
      hookTimeout: DEFAULT_TIMEOUT,
      allowOnly: true,
      passWithNoTests: true,
      includeTaskLocation: id === undefined,
    },
    importFile: () => topLevel(require, {}, {}, window, libraries['@jest/globals']),
  } as unknown as VitestRunner;
  if (id === undefined) {
    return list((await collectTests([SOURCE_NAME], runner))[0], request, libraries);
  }

  let started: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    session.resume(await watcher.loaded);
    await student.load();
    await watcher.takeLog();
    session.begin();
  };
  runner.onBeforeRunFiles = async ([tests]) => {
    await (started ??= start());
    // Hooks run once for a test, however many pages it sees.
    for (const suite of session.isResumed ? getSuites(tests) : []) {
      Object.assign(getHooks(suite) ?? {}, { beforeAll: [], beforeEach: [] });
    }
  };
  runner.onAfterTryTask = checkAssertionCount;
  runner.onTaskFinished = () => session.noteEnd();
  const runTest = async (): Promise<File> =>
    (await startTests([{ filepath: SOURCE_NAME, testIds: [id] }], runner))[0];
  let tests = await runTest();
  // The top level needed a file of the student's, so it can run only now that the page is there.
  if (student.wasAskedEarly) tests = await runTest();
  await session.settle();
  const result = report(tests, request, session);
  if (result.failure ?? result.notRun ?? watcher.log.errors[0]) {
    watcher.failed = session.hasUsedTime(result.failure?.message) ? 'maybe for time' : 'for sure';
  }
  return result;
}

function list(tests: File, { file }: TestRequest, libraries: object): TestReport {
  const has = (holder: unknown, [key, ...rest]: string[]): boolean =>
    !key || (key in Object(holder) && (rest.length === 0 || has(Object(holder)[key], rest)));
  const lacked = file.uses.find(({ path }) => !has(libraries, path));
  if (lacked) {
    const name = lacked.path
      .slice(1)
      .filter((key) => key !== 'default')
      .join('.');
    return { failure: { message: `The checker does not offer ${name}.`, line: lacked.line } };
  }
  const [error] = tests.result?.errors ?? [];
  if (error) {
    const advice =
      "That is outside any test, where the student's page and scripts are not there yet.";
    return { failure: { message: `${error.message}. ${advice}`, line: lineIn(error) } };
  }
  const listed = (test: Test): ListedTest => ({
    id: test.id,
    name: test.name.normalize('NFC'),
    line: test.location?.line,
    seconds: Math.min((test.timeout || Infinity) / 1000, MOST_SECONDS),
    isSkipped: test.mode !== 'run',
  });
  return { tests: getTests(tests).map(listed) };
}

function report(tests: File, { id, file }: TestRequest, session: Session): TestReport {
  const { watcher, notRun } = session;
  const test = getTests(tests).find((one) => one.id === id);
  // An error in `beforeAll` or at the top level is a suite's.
  const errors = [test, ...getSuites(tests)].flatMap((task) => task?.result?.errors ?? []);
  const error: Failure | undefined = errors[0];
  if (notRun) return { notRun };
  if (!error) return test?.result?.state === 'pass' ? {} : { notRun: 'it skipped itself.' };

  const at = watcher.locate(error);
  const hasPageFailed = at || watcher.load!.errors.length + watcher.log.errors.length > 0;
  const fault = session.faultIn(error) ?? (isTeachersFault(error, file.ownNames) && error.message);
  if (fault && !hasPageFailed) {
    const place = [file.name, lineIn(error)].filter(Boolean).join(', line ');
    return { notRun: `it has a fault of its own, for the teacher to mend. ${place}: ${fault}` };
  }
  const message = watcher.withCause(wordsFor(error, at !== undefined));
  watcher.doubt ??= watcher.host.doubtAbout?.(message);
  return { failure: { ...at, message } };
}

function lineIn({ stack = '' }: Failure): number | undefined {
  return Number(new RegExp(`${SOURCE_NAME}:(\\d+)`).exec(stack)?.[1]) || undefined;
}
