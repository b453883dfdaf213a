import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { guarded } from '../../src/checker/probe/guard.ts';
import { GUARD } from '../../src/checker/probe/watchdog.ts';

/** Runs the guarded script with a guard that allows it a number of steps. */
function run(script) {
  let steps = 0;
  const tick = () => {
    if (++steps > 500) throw new Error('Stopped.');
  };
  const code = (value) => (typeof value === 'string' ? guarded(value) : value);
  return runInNewContext(guarded(script), { [GUARD]: { tick, code } }, { timeout: 5000 });
}

describe('a guarded script', () => {
  it.each([
    'while (true);',
    'for (;;) {}',
    'do continue; while (1)',
    'a: for (;;) b: while (1) continue a',
    'const all = [1]; for (const one of all) all.push(one)',
    'for (;;) try { for (;;); } catch {}',
    'const f = (n) => n && f(n - 1) + f(n - 1); f(99)',
    'class A { get b() { return this.b } } new A().b',
    'function* ones() { yield 1; yield* ones() } [...ones()]',
    'eval("eval(\'for(;;);\')")',
    'globalThis.eval("for(;;);")',
  ])('is stopped in %s', (script) => {
    expect(() => run(script)).toThrow('Stopped.');
  });

  it.each([
    'let n = 0; if (n) while (n) n--; else n = 7; n',
    'let n = 0; for (let i = 0; i < 3; i++) for (const k in [1, 2]) n++\nn',
    'let n = 0; do n++; while (n < 3) n',
    '((a) => (b) => ({ sum: a + b }))(1)(2).sum',
    '(function () { "use strict"\n return typeof this })()',
    '(function (own) { return eval("own + 1") })(4)',
    'eval(7) + String(eval())',
    '"while (true) {}" + /for(;;)/.source',
  ])('means the same in %s', (script) => {
    expect(run(script)).toBe(runInNewContext(script));
  });

  it('keeps every line where it was', () => {
    const lines = guarded('function f() {\n  while (a)\n    b();\n}\nlast()').split('\n');
    expect([lines.length, lines[4]]).toEqual([5, 'last()']);
  });

  it('may be a module or a handler, and is left alone if it does not parse', () => {
    expect(guarded('export {}; while (await a);')).toContain(GUARD);
    expect(guarded('while (a) b(); return false')).toContain(GUARD);
    expect(guarded('while (a {}')).toBe('while (a {}');
  });
});
