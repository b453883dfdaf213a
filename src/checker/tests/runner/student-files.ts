// The student's files, as a test file imports or requires them. The browser loads ES modules. Any
// other script is run as Node would run it, with its own `module` and `require`.

import { urlOf } from '../../address.ts';
import type { Watcher } from '../../probe/watcher.ts';
import { findFile, type TestRequest } from '../protocol.ts';

type Exports = Record<string | symbol, unknown>;

/** When the tests are only listed, there is no student. This stands for anything of theirs. */
const ANYTHING: Exports = new Proxy(function () {} as unknown as Exports, {
  get: (_, key) => (key === 'then' ? undefined : key === Symbol.toPrimitive ? () => '' : ANYTHING),
  apply: () => ANYTHING,
  construct: () => ANYTHING,
});

export class StudentFiles {
  /** Whether the test file's top level asked for one of them before the page was there. */
  wasAskedEarly = false;
  readonly #request: TestRequest;
  readonly #watcher: Watcher;
  readonly #loaded = new Map<string, { exports: Exports; error?: unknown }>();
  #isReady = false;

  constructor(request: TestRequest, watcher: Watcher) {
    this.#request = request;
    this.#watcher = watcher;
  }

  /** Call it once the page has loaded, since a student's file may use the page. */
  async load(): Promise<void> {
    const { file, page, modules } = this.#request;
    const paths = Object.keys(file.studentFiles).map((address) => this.#find(address, page));
    for (const path of paths.filter((one) => modules.includes(one))) {
      try {
        this.#loaded.set(path, { exports: await this.#watcher.host.importModule(urlOf(path)) });
      } catch (error) {
        this.#watcher.recordError(error, this.#watcher.locate(error) ?? { url: urlOf(path) });
        this.#loaded.set(path, { exports: {}, error });
      }
    }
    this.#isReady = true;
  }

  require(address: string): unknown {
    const { id, file, page, modules } = this.#request;
    if (id === undefined) return ANYTHING;
    const path = this.#find(address, page);
    if (file.studentFiles[address] === 'require') return this.#exportsOf(path);
    // An import is looked up only when it is used, so the top level can still run first.
    return new Proxy(
      {},
      {
        get: (_, name) => {
          if (name === '__esModule') return true;
          const exports = this.#exportsOf(path);
          if (name === 'default' && !modules.includes(path)) return exports;
          if (name in Object(exports) || name === 'then') return exports[name];
          throw new Error(
            `${path} ${name === 'default' ? 'has no default export' : `does not export ${String(name)}`}.`,
          );
        },
      },
    );
  }

  /** The next `require` runs a script again. A browser never runs a module twice. */
  forgetScripts(): void {
    for (const path of Object.keys(this.#request.scripts)) this.#loaded.delete(path);
  }

  #find(address: string, from: string): string {
    const { scripts, modules } = this.#request;
    const path = findFile(address, from, [...Object.keys(scripts), ...modules].filter(Boolean));
    if (!path) throw new Error(`"${address}" is required, and is no file of the hand-in.`);
    return path;
  }

  #exportsOf(path: string): Exports {
    if (!this.#isReady) {
      this.wasAskedEarly = true;
      throw new Error('The page has not loaded yet.');
    }
    const module = this.#loaded.get(path) ?? this.#run(path);
    if (module.error) throw module.error;
    return module.exports;
  }

  #run(path: string): { exports: Exports; error?: unknown } {
    const module: { exports: Exports; error?: unknown } = { exports: {} };
    this.#loaded.set(path, module);
    const require = (address: string): Exports => this.#exportsOf(this.#find(address, path));
    try {
      const code = `(function (module, exports, require) {${this.#request.scripts[path]}\n})`;
      window.eval(`${code}\n//# sourceURL=${urlOf(path)}`)(module, module.exports, require);
    } catch (error) {
      module.error = error;
    }
    return module;
  }
}
