/** An error or a warning is what the Nu checker would refuse. A notice is a slip that it lets pass. */
export interface Message {
  severity: 'error' | 'warning' | 'notice';
  message: string;
  /** 0 if it is about no line. */
  line: number;
}

const withSeverity =
  (severity: Message['severity']) =>
  (line: number, message: string): Message => ({ severity, message, line });

export const error = withSeverity('error');
export const warning = withSeverity('warning');
export const notice = withSeverity('notice');

/** One slip sets off several checks, and the first to notice it is the nearest to its cause. */
export function firstOnEachLine(messages: Message[]): Message[] {
  const byLine = new Map<number, Message>();
  for (const message of messages) {
    const earlier = byLine.get(message.line);
    if (!earlier || earlier.severity === 'notice') byLine.set(message.line, message);
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}
