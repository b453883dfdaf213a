/**
 * Whether a script or style sheet is someone else's library, such as Bootstrap or jQuery. A library
 * is long, and opens with a comment that gives its version and its licence.
 */
export function isLibrary(text: string): boolean {
  const banner = /\/\*[^]*?\*\/|(\/\/.*\s*)+/.exec(text.slice(0, 2000))?.[0] ?? '';
  return text.length > 5000 && /\d\.\d+\.\d/.test(banner) && /licen[cs]e|\(c\)/i.test(banner);
}
