// Makes the flat zips: each game as a hand-in that plays by itself, and each small game's starter.

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { answerScript } from './answers.ts';

type Files = Map<string, Buffer | string>;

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
const TURKEY_PICTURES = ['pumpkin', 'hide', 'explode'].map((name) => `assets/${name}.gif`);

/** Leaves out each block from a comment that says `name` to one that says "end of" it. */
export function withoutBlocks(name: string, text: string): string {
  const comment = (words: string): string => String.raw` *(<!--|/\*) ${words} (-->|\*/)\n`;
  return text.replace(new RegExp(`${comment(name)}[^]*?${comment(`end of ${name}`)}`, 'g'), '');
}

/** `page` is the text of its page in dist/. A game that has extras is packed without them. */
export async function packGame(game: string, page: string): Promise<Uint8Array> {
  const isAnswer = existsSync(`src/${game}/extras`);
  const files: Files = new Map();
  const add = (path: string): string => {
    const bytes = readFileSync(path);
    files.set(basename(path), path.endsWith('.css') ? flatten(bytes.toString()) : bytes);
    return basename(path);
  };
  const flatten = (text: string): string =>
    (isAnswer ? withoutBlocks('extras', text) : text).replace(SITE_PATH, (_, path) => add(path));

  let html = flatten(page.replace(LINK_TO_PAGE, '')).replace(`build/${game}.js`, `${game}.js`);
  if (game === 'turkey') {
    // The assignment's hand-in is a page, a style sheet and three pictures.
    TURKEY_PICTURES.forEach(add);
    const script = `    <script>\n${await answerScript(game)}    </script>\n`;
    html = html.replace(/ *<script .*\n/, '').replace('  </body>', (end) => script + end);
  } else if (isAnswer) {
    files.set(`${game}.js`, await answerScript(game));
  } else {
    for (const name of readdirSync('build').toSorted()) {
      if (name.startsWith(game)) add(`build/${name}`);
    }
  }
  return zipOf(files.set(`${game}.html`, html));
}

/** What a teacher hands out: the task, a skeleton, and any pictures. */
export function packStarter(game: string): Promise<Uint8Array> {
  const folder = `tools/build/starters/${game}`;
  const paths = readdirSync(folder)
    .toSorted()
    .map((name) => `${folder}/${name}`);
  if (game === 'turkey') paths.push(...TURKEY_PICTURES);
  return zipOf(new Map(paths.map((path) => [basename(path), readFileSync(path)])));
}

async function zipOf(files: Files): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), ZIP);
  for (const [name, content] of files) {
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return zip.close();
}
