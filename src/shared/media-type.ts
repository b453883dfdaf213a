const TYPES: Record<string, string> = {
  html: 'text/html',
  htm: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  mjs: 'text/javascript',
  txt: 'text/plain',
  json: 'application/json',
  gif: 'image/gif',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  svg: 'image/svg+xml',
  zip: 'application/zip',
  webmanifest: 'application/manifest+json',
};

export function mediaType(path: string): string {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return Object.hasOwn(TYPES, extension) ? TYPES[extension] : 'application/octet-stream';
}

/** Whether it is a page, a style sheet or a script. */
export function isCode(path: string): boolean {
  return ['text/html', 'text/css', 'text/javascript'].includes(mediaType(path));
}

export function isPage(path: string): boolean {
  return mediaType(path) === 'text/html';
}

export function isScript(path: string): boolean {
  return mediaType(path) === 'text/javascript';
}
