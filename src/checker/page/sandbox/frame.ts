// Plays a page in a frame. The sandbox attribute gives it an origin of its own, which keeps it from
// our page and our storage. Its policy keeps it from the network, and check.html's own policy keeps
// it from going to another address.

import { loadScript } from '../../../shared/load-script.ts';
import { LIMITS } from '../../intake/limits.ts';
import type { Outcome } from '../../sandbox.ts';
import type { FramePage } from './frame-page.ts';
import { NONCE } from './nonce.ts';
import runtime from './runtime.ts?bundled';
import type { FrameMessage } from './runtime.ts';

// The assignment needs onclick attributes, and `setTimeout("explode()", 1800)` needs eval.
const NO_NETWORK = [
  "default-src 'none'",
  "script-src data: 'unsafe-inline' 'unsafe-eval'",
  "style-src data: 'unsafe-inline'",
  'img-src data:',
  "worker-src 'none'",
  "form-action 'none'",
].join('; ');
// A policy of its own, since a script with a nonce may import from anywhere that no other forbids.
const ONLY_GUARDED = `script-src-elem 'nonce-${NONCE}'`;
const POLICIES = [NO_NETWORK, ONLY_GUARDED]
  .map((policy) => `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .join('');

const NO_RUNNER = 'the test runner could not be loaded. Check the connection, and try again.';
const REFUSED = "this site's security policy does not let the page be played.";

/** All on the page's first line. A frame's markup needs no doctype, so the page's may come late. */
function documentFor({ markup, setup, needsTestRunner }: FramePage): string {
  const runner = needsTestRunner ? testRunnerText : '';
  const script = JSON.stringify(`${runner}{const setup = ${JSON.stringify(setup)}; ${runtime}}`);
  return `${POLICIES}<script nonce="${NONCE}">eval(${script.replaceAll('<', '\\x3C')})</script>${markup}`;
}

export async function playInFrame(page: FramePage, signal: AbortSignal): Promise<Outcome> {
  if (page.needsTestRunner) await loadScript('check-tests.js', NO_RUNNER);
  signal.throwIfAborted();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts allow-forms');
  Object.assign(frame, { className: 'sandbox', title: 'The hand-in', inert: true });
  frame.srcdoc = documentFor(page);
  const finished = new AbortController();
  const options = { signal: finished.signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      let hasStarted = false;
      const onMessage = ({ source, data }: MessageEvent): void => {
        const message: FrameMessage | undefined =
          source === frame.contentWindow ? data?.parlourMessage : undefined;
        if (message === 'started') hasStarted = true;
        else if (message?.ending === 'refused') reject(new Error(REFUSED));
        else if (message) resolve(message);
      };
      // A browser slows the timers of a tab that is out of sight, which is not the page's fault.
      const startTimer = (): void => {
        clearTimeout(timer);
        const onOverdue = (): void =>
          hasStarted ? resolve({ ending: 'timed-out' }) : reject(new Error(REFUSED));
        if (!document.hidden) timer = setTimeout(onOverdue, LIMITS.secondsToPlay * 1000);
      };
      const onViolation = ({ effectiveDirective }: SecurityPolicyViolationEvent): void => {
        if (effectiveDirective === 'frame-src') resolve({ ending: 'left' });
      };
      addEventListener('message', onMessage, options);
      addEventListener('securitypolicyviolation', onViolation, options);
      signal.addEventListener('abort', () => reject(signal.reason), options);
      document.addEventListener('visibilitychange', startTimer, options);
      startTimer();
      document.body.append(frame);
    });
  } finally {
    clearTimeout(timer);
    finished.abort();
    frame.remove();
  }
}
