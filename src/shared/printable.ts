/** Text from a user's file, with no character that could steer a terminal or turn a line round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
