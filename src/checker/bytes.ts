// Every host has this, but the core is compiled without any host's types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export function toUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Whether the bytes at an offset are these, written one character to a byte. */
export function hasBytes(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return [...signature].every((mark, i) => bytes[offset + i] === mark.charCodeAt(0));
}
