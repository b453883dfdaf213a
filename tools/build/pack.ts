// Makes one game of the built site into a flat zip that plays by itself.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

// A zip stores local time, so a date built from local parts gives the same bytes everywhere.
const ZIP = {
  lastModDate: new Date(2000, 0, 1, 12),
  extendedTimestamp: false,
  dataDescriptor: false,
  useWebWorkers: false,
};
const SITE_PATH = /(?:\.\.\/)?((?:assets|styles)\/[\w.-]+)/g;
/** A hand-in has no other page to go to. */
const LINK_TO_PAGE = /(\n *)?<a [^>]*href="\w+\.html.*?<\/a>/g;

/** `page` is the text of its page in dist/, and `scripts` are those of `answerScripts`. */
export async function packGame(
  game: string,
  page: string,
  scripts: Map<string, string>,
): Promise<Uint8Array> {
  const files = new Map<string, Buffer | string>();
  const add = (path: string): string => {
    const bytes = readFileSync(path);
    files.set(basename(path), path.endsWith('.css') ? flatten(bytes.toString()) : bytes);
    return basename(path);
  };
  const flatten = (text: string): string => text.replace(SITE_PATH, (_, path) => add(path));

  let html = flatten(page.replace(LINK_TO_PAGE, ''));
  if (game === 'turkey') {
    // The assignment's hand-in is a page, a style sheet and three pictures.
    for (const name of ['hide', 'explode']) add(`assets/${name}.gif`);
    html = html
      .replace(/ *<script .*\n/, '')
      .replace(
        '  </body>',
        () => `    <script>\n${scripts.get('turkey.js')}    </script>\n  </body>`,
      );
  } else {
    const first = [`${game}-data.js`, `${game}.js`].filter((name) => scripts.has(name));
    html = html.replace(/ *<script .*\n/, (tag) =>
      first.map((name) => tag.replace(`build/${game}.js`, name)).join(''),
    );
    for (const [name, script] of scripts) files.set(name, script);
  }
  files.set(`${game}.html`, html);

  const zip = new ZipWriter(new Uint8ArrayWriter(), ZIP);
  for (const [name, content] of files) {
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return zip.close();
}
