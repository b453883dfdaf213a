import { pathToFileURL } from 'node:url';

/** A module of the package as it is shipped, since the way that it is bundled bears on its speed. */
export const builtModule = <Module>(name: string): Promise<Module> =>
  import(pathToFileURL(`build/node/${name}.js`).href);
