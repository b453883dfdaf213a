// The Nu checker lags some years behind CSS, and refuses what it does not know yet. Where the
// standards' own grammar accepts such a thing, it costs the student nothing.

import { lexer } from 'css-tree';
import properties from 'mdn-data/css/properties.json' with { type: 'json' };
import type { Declaration, Root } from 'postcss';
import parseLeniently from 'postcss-safe-parser';
import { isValueOf } from './css.ts';
import { notice, type Message } from './message.ts';

/** Its words for what it does not know. A bad number is no such thing. */
const UNKNOWN =
  /^CSS: “([\w-]+)”: (Property|Unknown dimension|Too many values|“[a-z][^”]*” is not a)/i;
const UNKNOWN_AT_RULE = /^CSS: Unrecognized at-rule “@([\w-]+)”/;
const STANDARD = new Set(
  Object.keys(properties).filter((name) =>
    /^(standard|experimental)$/.test(properties[name as keyof typeof properties].status),
  ),
);

export function excusingModernCss(messages: Message[], css: string): Message[] {
  const declarations = new Map<string, Declaration[]>();
  (parseLeniently(css, { map: false }) as Root).walkDecls((declaration) => {
    const name = declaration.prop.toLowerCase();
    if (!declarations.has(name)) declarations.set(name, []);
    if (STANDARD.has(name)) declarations.get(name)!.push(declaration);
  });

  const modernFeatureIn = ({ message, line }: Message): string | undefined => {
    const [, atRule] = UNKNOWN_AT_RULE.exec(message) ?? [];
    if (atRule) return lexer.checkAtruleName(atRule) ? undefined : `@${atRule}`;
    const [, name = ''] = UNKNOWN.exec(message) ?? [];
    const meant = (declarations.get(name.toLowerCase()) ?? []).filter(
      ({ source }) => source!.start!.line <= line && line <= (source!.end?.line ?? line),
    );
    // The grammar takes any sum and any variable on trust, so it cannot vouch for a value with one.
    const isValid = ({ prop, value }: Declaration): boolean =>
      isValueOf(prop, value) &&
      (message.includes('Property') || !/\b(calc|var)\(|(^|\s)-[a-z]/i.test(value));
    return meant.length > 0 && meant.every(isValid) ? String(meant[0]) : undefined;
  };

  return messages.map((message) => {
    const feature = modernFeatureIn(message);
    const words = `"${feature}" is valid modern CSS. The W3C's validators do not know it yet.`;
    return feature ? notice(message.line, words) : message;
  });
}
