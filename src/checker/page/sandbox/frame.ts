// Plays a page in a frame. The sandbox attribute gives it an origin of its own, which keeps it from
// our page and our storage. Its policy keeps it from the network, and check.html's own policy keeps
// it from going to another address.

import { loadScript } from '../../../shared/load-script.ts';
import { isScript } from '../../../shared/media-type.ts';
import { urlOf } from '../../address.ts';
import { NO_WEB_RTC, OWN_GLOBALS } from '../../probe/globals.ts';
import { LIMITS } from '../../intake/limits.ts';
import type { Outcome } from '../../sandbox.ts';
import { NONCE } from './adapt.ts';
import type { FramePage } from './frame-page.ts';
import runtime from './runtime.ts?bundled';
import type { FrameMessage } from './runtime.ts';

// The assignment needs onclick attributes, and `setTimeout("explode()", 1800)` needs eval.
const NO_NETWORK = [
  "default-src 'none'",
  "script-src data: 'unsafe-inline' 'unsafe-eval'",
  "style-src data: 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data:',
  'connect-src data: blob:',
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

/** Ours goes after the doctype, and adds no line. Its code is evaluated, so that no stack names it. */
function documentFor({ markup, setup }: FramePage): string {
  const inline = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003C');
  const scripts = Object.entries(setup.resources).filter(
    ([path]) => isScript(path) || path.endsWith('.json'),
  );
  const imports = Object.fromEntries(scripts.map(([path, data]) => [urlOf(path), data]));
  const code = `${setup.probe?.test ? testRunnerText : ''}
    (() => { ${NO_WEB_RTC} ${OWN_GLOBALS} const setup = ${JSON.stringify(setup)}; ${runtime} })()
    //# sourceURL=parlour-runtime`;
  const ours = `${POLICIES}<script type="importmap" nonce="${NONCE}">${inline({ imports })}</script><script nonce="${NONCE}">window.eval(${inline(code)})//# sourceURL=parlour-frame</script>`;
  const [doctype] = /^(\s|<!--[^]*?-->)*<!doctype[^>]*>|^/i.exec(markup)!;
  return doctype + ours + markup.slice(doctype.length);
}

export async function playInFrame(page: FramePage, signal: AbortSignal): Promise<Outcome> {
  const test = page.setup.probe?.test;
  if (test) await loadScript('check-tests.js', NO_RUNNER);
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
      let lastWord: Outcome | undefined;
      const onMessage = ({ source, data }: MessageEvent): void => {
        const message: FrameMessage | undefined =
          source === frame.contentWindow ? data?.parlourMessage : undefined;
        if (message === 'refused') reject(new Error(REFUSED));
        else if (message === 'started') lastWord ??= { ending: 'timed-out' };
        else if (message && 'fault' in message) {
          reject(new Error(`the checker failed. ${message.fault}`));
        } else if (message?.isFinal) resolve(message.outcome);
        else if (message) lastWord = message.outcome;
      };
      // A browser slows the timers of a tab that is out of sight, which is not the page's fault.
      const startTimer = (): void => {
        clearTimeout(timer);
        const onOverdue = (): void => (lastWord ? resolve(lastWord) : reject(new Error(REFUSED)));
        const seconds = LIMITS.secondsToPlay + LIMITS.secondsWithoutBreak + (test?.seconds ?? 0);
        if (!document.hidden) timer = setTimeout(onOverdue, 1000 * seconds);
      };
      const onViolation = ({ effectiveDirective }: SecurityPolicyViolationEvent): void => {
        // The frame's own word, which says more, may still be on its way.
        const doubt = test && "it leaves the page. Only the marker's command can follow it.";
        const giveUp = (): void => resolve({ ending: 'left', by: 'script', doubt });
        if (effectiveDirective === 'frame-src') setTimeout(giveUp, 500);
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
