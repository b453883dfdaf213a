// The validator that a host hands in, and what becomes of its messages.

import type { Result } from './result.ts';
import type { Message } from './validator/message.ts';

/** A file as the validator is to see it: decoded, with its lines where they were. */
export interface SourceText {
  file: string;
  language: 'html' | 'css';
  text: string;
}

export interface Validator {
  /**
   * Calls `recordMessages` for each text. One that works in batches may do so later, before the
   * result is reported. If it throws, the rules `html` and `css` have not run.
   */
  check(texts: SourceText[], result: Result): Promise<void>;
}

/** Valid CSS that the W3C's validators do not know yet. */
export const MODERN_CSS = new RegExp(
  [
    '@(container|property|starting-style|view-transition|position-try)\\b',
    '(?<![\\w-])(container(-type|-name)?|paint-order|vector-effect|field-sizing)(?=\\s*:)',
    '(?<![\\w-])(anchor-name|position-(anchor|area)|view-transition-name|interpolate-size)(?=\\s*:)',
    '(?<=\\d)cq(w|h|i|b|min|max)\\b',
    '(?<![\\w-])mask(?=\\s*:[^;]*(\\)|\\s)[^;()]*/)',
  ].join('|'),
  'gi',
);
/** The Nu checker says these beside another message that names the cause. */
const ECHO = /^Cannot recover after last error|there were (open|unclosed) elements/;

export function recordMessages(result: Result, source: SourceText, messages: Message[]): void {
  const { file, language, text } = source;
  const lines = language === 'css' && messages.length > 0 ? text.split('\n') : [];
  const causes = messages.filter(({ message }) => !ECHO.test(message));
  const hasCause = causes.some(({ severity }) => severity === 'error');
  for (const { severity, message, line } of hasCause ? causes : messages) {
    const feature = modernFeature(message, lines[line - 1] ?? '');
    const problem = feature
      ? ({ code: 'modern-css', feature } as const)
      : ({ code: 'validator', message, isWarning: severity === 'warning' } as const);
    const warning = language === 'html' ? result.assignment.htmlWarnings : 'fail';
    result[({ error: 'fail', warning, notice: 'note' } as const)[severity]](language, problem, {
      file,
      line: line || undefined,
    });
  }
}

/** The modern feature on this line of CSS, if that is what the message is about. */
function modernFeature(message: string, line: string): string | undefined {
  const isMeant = (feature: string): boolean =>
    message.includes(feature) ||
    (feature.startsWith('cq') && message.includes('Unknown dimension'));
  return line.match(MODERN_CSS)?.find(isMeant);
}
