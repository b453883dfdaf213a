// Programs keep clocks, evaluations and arrows inside comments, as commands: {[%clk 0:09:58] Good.}
// The comments are the one record of them. These functions read and rewrite them there.

import { quoted } from '../words.ts';
import type { GameNode } from './tree.ts';

/** Hundredths of a pawn, or else the moves to mate, negative for the side that is mated. */
export type Evaluation = { score: number; mate?: undefined } | { mate: number; score?: undefined };

/** An arrow, or a marked square if both ends are the same. */
export interface Shape {
  colour: (typeof COLOURS)[number];
  from: string;
  to: string;
}

/** Heads a comment that holds moves which could not be read. Its commands belong to those moves. */
export const NOT_READ = 'Not read:';

const COLOURS = ['green', 'red', 'yellow', 'blue'] as const;
const COMMAND = /\[%(\w+)(?: ([^[\]]*))?\]/g;
const SHAPE = /\b([GRYB])([a-h][1-8])([a-h][1-8])?\b/g;

/** In PGN a line break is only a space, and control characters have no place. */
export function tidyComment(text: string): string {
  const isTidy = !/[^ -~]| {2}/.test(text);
  return (isTidy ? text : text.replace(/[\s\p{Cc}]+/gu, ' ')).trim();
}

/** The words of some comments, without their commands. */
export function plainText(comments: readonly string[]): string {
  return tidyComment(comments.map((comment) => withoutCommands(comment)).join(' '));
}

export function textOf(node: GameNode): string {
  return plainText(commentsOf(node));
}

/** Replaces the words of a node's comments, and keeps their commands. */
export function setText(node: GameNode, text: string): void {
  if (typeof text !== 'string') throw new Error(`A comment must be text, not ${quoted(text)}.`);
  const commands = commandsOf(node).map(([whole]) => whole);
  node.comments = [commands.join(' '), tidyComment(text)].filter(Boolean);
}

/** The value of a command such as [%emt 0:00:04], or null. */
export function commandOf(node: GameNode, name: string): string | null {
  return valuesOf(node, name)[0] ?? null;
}

/** Sets a command, or removes it if the value is null. */
export function setCommand(node: GameNode, name: string, value: string | null): void {
  checkName(name);
  if (value !== null && (typeof value !== 'string' || /[[\]]/.test(value))) {
    throw new Error(`A command's value is null or text without [ and ], not ${quoted(value)}.`);
  }
  const others = commentsOf(node)
    .map((comment) => tidyComment(withoutCommands(comment, name)))
    .filter(Boolean);
  const command = value === null ? '' : `[%${name} ${tidyComment(value)}]`;
  // Commands share one comment, since some programs read only the first.
  const shared = others[0]?.startsWith(NOT_READ) ? '' : (others.shift() ?? '');
  node.comments = [`${command} ${shared}`.trim(), ...others].filter(Boolean);
}

/** The seconds left to the player who has just moved, or null. */
export function clockOf(node: GameNode): number | null {
  const time = commandOf(node, 'clk') ?? '';
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(time)) return null;
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

/** The time is kept to a tenth of a second. */
export function setClock(node: GameNode, seconds: number | null): void {
  if (seconds === null) return setCommand(node, 'clk', null);
  if (!Number.isFinite(seconds) || seconds < 0) {
    throw new Error(`A clock shows 0 or more seconds, not ${quoted(seconds)}.`);
  }
  const tenths = Math.round(seconds * 10);
  const count = (unit: number): number => Math.floor(tenths / unit);
  const sixtieths = [count(600), count(10)].map((part) => String(part % 60).padStart(2, '0'));
  const fraction = tenths % 10 === 0 ? '' : `.${tenths % 10}`;
  setCommand(node, 'clk', [count(36_000), ...sixtieths].join(':') + fraction);
}

/** In PGN an evaluation is for White. */
export function evaluationOf(node: GameNode): Evaluation | null {
  const parts = /^(#?)([+-]?\d*\.?\d+)(?:,|$)/.exec(commandOf(node, 'eval') ?? '');
  if (!parts) return null;
  return parts[1] ? { mate: Number(parts[2]) } : { score: Math.round(Number(parts[2]) * 100) };
}

export function setEvaluation(node: GameNode, evaluation: Evaluation | null): void {
  if (evaluation === null) return setCommand(node, 'eval', null);
  const { score = NaN, mate = NaN } = evaluation ?? {};
  if (Number.isInteger(mate)) setCommand(node, 'eval', `#${mate}`);
  else if (Number.isFinite(score)) setCommand(node, 'eval', (score / 100).toFixed(2));
  else throw new Error('An evaluation is { score } in centipawns, or { mate } in whole moves.');
}

export function shapesOf(node: GameNode): Shape[] {
  const list = [...valuesOf(node, 'csl'), ...valuesOf(node, 'cal')].join();
  return Array.from(list.matchAll(SHAPE), ([, initial, from, to = from]) => ({
    colour: COLOURS.find((colour) => colour[0] === initial.toLowerCase())!,
    from,
    to,
  }));
}

export function setShapes(node: GameNode, shapes: readonly Shape[]): void {
  if (!Array.isArray(shapes) || !shapes.every(isShape)) {
    throw new Error(`Shapes are a list of { colour, from, to }, in ${COLOURS.join(', ')}.`);
  }
  const arrows: string[] = [];
  const squares: string[] = [];
  for (const { colour, from, to } of shapes) {
    const start = colour[0].toUpperCase() + from;
    if (from === to) squares.push(start);
    else arrows.push(start + to);
  }
  setCommand(node, 'cal', arrows.join() || null);
  setCommand(node, 'csl', squares.join() || null);
}

function isShape(shape: Shape | undefined): boolean {
  const isSquare = (name: string): boolean => /^[a-h][1-8]$/.test(name);
  return !!shape && COLOURS.includes(shape.colour) && isSquare(shape.from) && isSquare(shape.to);
}

function commentsOf(node: GameNode): readonly string[] {
  if (Array.isArray(node?.comments)) return node.comments;
  throw new Error(`That is not a node of a game: ${quoted(node)}.`);
}

function commandsOf(node: GameNode): RegExpExecArray[] {
  return commentsOf(node)
    .filter((comment) => !comment.startsWith(NOT_READ))
    .flatMap((comment) => [...comment.matchAll(COMMAND)]);
}

function valuesOf(node: GameNode, name: string): string[] {
  checkName(name);
  const commands = commandsOf(node).filter((command) => command[1] === name);
  return commands.map(([, , value = '']) => value.trim());
}

/** Without the commands of that name, or without any. */
function withoutCommands(comment: string, name?: string): string {
  if (comment.startsWith(NOT_READ)) return comment;
  return comment.replace(COMMAND, (whole, found) => (name && found !== name ? whole : ''));
}

function checkName(name: string): void {
  if (typeof name === 'string' && /^\w+$/.test(name)) return;
  throw new Error(`A command's name is a word such as clk, not ${quoted(name)}.`);
}
