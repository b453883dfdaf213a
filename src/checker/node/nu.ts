// The rules `html` and `css`, by the W3C Nu checker. Java is slow to start, so the files of a whole
// batch are gathered in a temporary folder, under numbers, and checked in one run.

import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { groupBy } from '../group-by.ts';
import { skipped, type Remark } from '../remarks.ts';
import { remarksOn, type SourceText, type Validator } from '../validator.ts';
import type { Message } from '../validator/message.ts';
import { findPackageFile, installCommand } from './packages.ts';
import { JAVA_VERSION, findJava } from './programs.ts';

interface NuMessage {
  type: 'error' | 'info' | 'non-document-error';
  subType?: string;
  url?: string;
  message?: string;
  firstLine?: number;
  lastLine?: number;
}

/** One hand-in's files. The copy of the first is at html/ID/0.html, if it is a page. */
interface Job {
  id: number;
  htmlWarnings: 'fail' | 'note';
  files: Omit<SourceText, 'text'>[];
}

// A short run is quicker without the optimising compiler. A deep page needs a deep stack.
const JAVA_OPTIONS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xss8m'];
// The guess at a page's language is random, and the same files must get the same verdict.
const OPTIONS = '--format json --stdout --exit-zero-always --also-check-css --no-langdetect'.split(
  ' ',
);
// Asked for CSS too, the checker numbers the lines of HTML too low. A known fault shows by how much.
const GAUGE = {
  name: 'gauge.html',
  text: '<!DOCTYPE html><html lang="en"><title>A</title>\n\n</x>',
  line: 3,
};
// All the HTML goes before all the CSS, because each change of language reloads the schema.
const LANGUAGES = ['html', 'css'] as const;
const GIVEN_UP = LANGUAGES.map((rule) =>
  skipped(rule, 'the W3C Nu checker crashed or ran out of time on these files.'),
);
const SECONDS = { perRun: 60, perFile: 1 };
/** Few enough for the command line of Windows. */
const JOBS_PER_RUN = 1000;

export class NuChecker {
  readonly #command: [java: string, jar: string];
  readonly #folder: string;
  readonly #jobs: Job[] = [];
  readonly #remarks = new Map<number, Remark[]>();

  /** A checker that works in `folder`, or the reason why there can be none. */
  static create(folder: string): NuChecker | string {
    const jar = findPackageFile('vnu-jar/build/dist/vnu.jar');
    if (!jar) return `The W3C Nu checker is not installed. Run: ${installCommand('vnu-jar')}`;
    const java = findJava();
    if (java) return new NuChecker([java, jar], folder);
    return `The W3C Nu checker needs Java ${JAVA_VERSION} or later, on PATH or in JAVA_HOME. On Debian, run: sudo apt-get install default-jre-headless`;
  }

  constructor(command: [string, string], folder: string) {
    this.#command = command;
    this.#folder = folder;
    writeFileSync(join(folder, GAUGE.name), GAUGE.text);
  }

  /** It finds nothing, but sets a hand-in's files aside under its number. `finish` checks them. */
  validatorFor(id: number): Validator {
    return async (texts, htmlWarnings) => {
      if (texts.length === 0) return [];
      const files = texts.map(({ file, language }) => ({ file, language }));
      const job = { id, htmlWarnings, files };
      for (const language of LANGUAGES) {
        mkdirSync(join(this.#folder, language, String(id)), { recursive: true });
      }
      texts.forEach(({ language, text }, index) => {
        // The checker wraps CSS in a style element, which even a comment could close.
        const safe = language === 'css' ? text.replace(/<(?=\/style)/gi, '\\3c ') : text;
        writeFileSync(join(this.#folder, copyOf(job, index)), safe);
      });
      this.#jobs.push(job);
      return [];
    };
  }

  /** Returns the remarks on each hand-in, by its number. */
  async finish(signal: AbortSignal): Promise<Map<number, Remark[]>> {
    for (let start = 0; start < this.#jobs.length; start += JOBS_PER_RUN) {
      await this.#check(this.#jobs.slice(start, start + JOBS_PER_RUN), signal);
    }
    return this.#remarks;
  }

  /** If some file brings the run down, halving finds it, and spares the other hand-ins. */
  async #check(jobs: Job[], signal: AbortSignal): Promise<void> {
    if (await this.#validate(jobs, signal)) return;
    if (jobs.length > 1 && (await this.#validate([], signal))) {
      await this.#check(jobs.slice(0, jobs.length >> 1), signal);
      await this.#check(jobs.slice(jobs.length >> 1), signal);
    } else for (const { id } of jobs) this.#remarks.set(id, GIVEN_UP);
  }

  /** Returns whether the run came to its end. */
  async #validate(jobs: Job[], signal: AbortSignal): Promise<boolean> {
    const messages = await this.#run(jobs, signal);
    const byCopy = groupBy(
      messages,
      ({ url = '' }) => /(\w+\/\d+\/\d+|gauge)\.\w+$/.exec(url)?.[0],
    );
    const gauged = byCopy.get(GAUGE.name)?.[0].lastLine;
    if (!gauged || byCopy.has(undefined)) return false;
    for (const job of jobs) {
      const remarks = job.files.map((_, index) =>
        this.#remarksOn(job, index, byCopy.get(copyOf(job, index)) ?? [], GAUGE.line - gauged),
      );
      this.#remarks.set(job.id, (await Promise.all(remarks)).flat());
    }
    return true;
  }

  /** No messages at all, not even the gauge's, if Java fails. */
  async #run(jobs: Job[], signal: AbortSignal): Promise<NuMessage[]> {
    const [java, jar] = this.#command;
    const folders = LANGUAGES.flatMap((language) => jobs.map(({ id }) => `${language}/${id}`));
    const seconds = SECONDS.perRun + SECONDS.perFile * jobs.flatMap(({ files }) => files).length;
    signal.throwIfAborted();
    const child = spawn(java, [...JAVA_OPTIONS, '-jar', jar, ...OPTIONS, GAUGE.name, ...folders], {
      cwd: this.#folder,
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 1000 * seconds,
      killSignal: 'SIGKILL',
      signal,
    });
    const ended = new Promise((resolve) => child.on('error', () => {}).on('close', resolve));
    try {
      return JSON.parse(await readAll(child.stdout)).messages;
    } catch {
      return [];
    } finally {
      await ended;
    }
  }

  async #remarksOn(
    job: Job,
    index: number,
    found: NuMessage[],
    htmlShift: number,
  ): Promise<Remark[]> {
    if (found.length === 0) return [];
    const { file, language } = job.files[index];
    const failure = found.find(({ type }) => type === 'non-document-error');
    if (failure) return [skipped(language, `${file}: ${failure.message}`)];
    const messages = found.map(({ type, subType, message, firstLine, lastLine }): Message => {
      const line = firstLine ?? lastLine;
      const shift = language === 'html' ? htmlShift : 0;
      return {
        severity: type === 'error' ? 'error' : subType === 'warning' ? 'warning' : 'notice',
        message: message ?? 'No reason was given.',
        line: line === undefined ? 0 : line + shift,
      };
    });
    const text = readFileSync(join(this.#folder, copyOf(job, index)), 'utf8');
    // The grammar of CSS is slow to load, so that waits until some style sheet has an error.
    const fair =
      language === 'css'
        ? (await import('../validator/modern-css.ts')).excusingModernCss(messages, text)
        : messages;
    return remarksOn({ file, language, text }, fair, job.htmlWarnings);
  }
}

function copyOf({ id, files }: Job, index: number): string {
  const { language } = files[index];
  return `${language}/${id}/${index}.${language}`;
}
