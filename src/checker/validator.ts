// The validator that a host hands in, and what becomes of its messages.

import { finding, note, withSources, type Remark } from './remarks.ts';
import type { Message } from './validator/message.ts';

/** A file as the validator is to see it: decoded, with its lines where they were. */
export interface SourceText {
  file: string;
  language: 'html' | 'css';
  text: string;
}

/** If it throws, the rules `html` and `css` have not run. */
export type Validator = (texts: SourceText[], htmlWarnings: 'fail' | 'note') => Promise<Remark[]>;

/** The Nu checker says these beside another message that names the cause. */
const ECHO = /^Cannot recover after last error|there were (open|unclosed) elements/;

export function remarksOn(
  { file, language, text }: SourceText,
  messages: Message[],
  htmlWarnings: 'fail' | 'note',
): Remark[] {
  const causes = messages.filter(({ message }) => !ECHO.test(message));
  const hasCause = causes.some(({ severity }) => severity === 'error');
  const remarks = (hasCause ? causes : messages).map(({ severity, message, line }) => {
    const isWarning = severity === 'warning';
    const fails = isWarning ? language === 'css' || htmlWarnings === 'fail' : severity === 'error';
    const where = { file, line: line || undefined };
    return (fails ? finding : note)(language, { code: 'validator', message, isWarning }, where);
  });
  return withSources(remarks, () => text);
}
