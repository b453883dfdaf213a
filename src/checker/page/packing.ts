// Which of a folder's files are the work. A student's folder may hold private files too, and those
// must not go into the zip that is handed in.

import { decodeText } from '../../rules/decode.ts';
import { isCode } from '../../shared/media-type.ts';
import type { Assignment } from '../assignment.ts';
import { allReferences, pathsOf, type Documents } from '../documents/documents.ts';
import type { Files } from '../intake/entry.ts';
import { baseName, matcherFor } from '../intake/names.ts';

/** The marked documents, the files that the assignment asks for, and all that these name. */
export function filesToPack(files: Files, work: Documents, assignment: Assignment): Files {
  const marked = pathsOf(work);
  const used = new Set([...marked, ...allReferences(work).map(({ path }) => path)]);
  // A pattern such as "*.html" is met by the marked page, and does not ask for its drafts.
  for (const isRequired of assignment.files.map(matcherFor)) {
    if (marked.some(isRequired)) continue;
    for (const path of files.keys()) if (isRequired(path)) used.add(path);
  }
  // A script or its data may name a file, or build a name such as "card" + n + ".png".
  for (const holder of used) {
    const bytes = /\.(html?|[cm]?js|json)$/i.test(holder ?? '') && files.get(holder!);
    const text = bytes ? decodeText(bytes).toLowerCase() : '';
    for (const path of text ? files.keys() : []) {
      const name = baseName(path).toLowerCase();
      const extension = /\.\w+$/.exec(name)?.[0] ?? '/';
      const isBuilt = !isCode(path) && [...'"\'}'].some((mark) => text.includes(mark + extension));
      if (text.includes(name) || isBuilt) used.add(path);
    }
  }
  return new Map([...files].filter(([path]) => used.has(path)));
}
