import { make } from '../../shared/dom.ts';

/** Under the dev server the page's own script is a module, which has no such address. */
const OWN_SCRIPT = document.currentScript as HTMLScriptElement | null;
const FOLDER = OWN_SCRIPT?.src || new URL('../build/', location.href);

/** Runs a script that lies beside the page's own. Unlike `import()`, this works from file:// too. */
export function loadScript(name: string, failure: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(failure));
    document.head.append(make('script', { src: new URL(name, FOLDER).href, onload, onerror }));
  });
}
