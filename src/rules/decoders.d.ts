// What the rules take from two packages. Their own types would bring Node's into the rules.

export default function isUtf8(bytes: Uint8Array): boolean;
export function getBOMEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | null;
export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
export class TextDecoder {
  constructor(encoding: string);
  decode(bytes: Uint8Array): string;
}
