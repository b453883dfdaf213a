import { make } from './dom.ts';

/** Under the dev server the page's own script is a module, which has no such address. */
const OWN_SCRIPT = document.currentScript as HTMLScriptElement | null;
const FOLDER = OWN_SCRIPT?.src || new URL('../build/', location.href);
const scripts = new Map<string, Promise<unknown>>();

/** Runs a script that lies beside the page's own, once. Unlike `import()`, this works from file://. */
export function loadScript(name: string, what: string): Promise<unknown> {
  const load = (onload: (event: Event) => void, reject: (error: Error) => void): void => {
    const onerror = (): void => {
      scripts.delete(name);
      reject(new Error(`The ${what} could not be loaded. Check the connection, and try again.`));
    };
    document.head.append(make('script', { src: new URL(name, FOLDER).href, onload, onerror }));
  };
  if (!scripts.has(name)) scripts.set(name, new Promise(load));
  return scripts.get(name)!;
}
