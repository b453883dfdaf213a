import { describe, expect, it } from 'vitest';
import { validateCss } from '../../src/checker/validator/css.ts';
import { validateHtml } from '../../src/checker/validator/validator.ts';
import { PRACTICE } from '../../tools/bench/mistakes/practice.ts';
import { samplesOf } from '../../tools/bench/mistakes/samples.ts';

const samples = samplesOf(PRACTICE);
const messagesOn = ({ file, text }) => (file.endsWith('.css') ? validateCss : validateHtml)(text);
const fails = (sample) => messagesOn(sample).some(({ severity }) => severity !== 'notice');
const said = (file) =>
  messagesOn(samples.find((sample) => sample.file === file))
    .map(({ line, severity, message }) => `${line} ${severity}: ${message}`)
    .join('\n');

describe('the page’s validator', () => {
  it('has nothing to say about the mended samples', () => {
    expect(samples.filter(({ hasMistake }) => !hasMistake).flatMap(messagesOn)).toEqual([]);
  });

  it('fails each mistake, unless the Nu checker lets it pass', () => {
    const passed = samples.filter((sample) => sample.hasMistake && !fails(sample));
    expect(passed.map(({ file }) => file)).toEqual([
      'unknown-entity.html',
      'no-closing-brace.css',
      'endless-comment.css',
      'misspelt-media-feature.css',
    ]);
  });

  it.each([
    ['unclosed-heading.html', '9 error: This <h1> is never closed. Add </h1>.'],
    ['unclosed-table.html', '9 error: This <table> is never closed. Add </table>.'],
    ['end-tag-of-br.html', '9 error: <br> has no end tag. Remove </br>.'],
    ['script-after-body.html', '7 error: This comes after </body>. Move it to before </body>.'],
    ['twin-ids.html', '10 error: Duplicate ID "one".'],
    ['fault-in-style-element.html', '7 error: color cannot be rde.'],
    ['no-semicolon.css', '2 error: A semicolon is missing at the end of this declaration.'],
    ['no-unit.css', '1 error: width cannot be 100. Did you mean 100px?'],
    ['no-closing-brace.css', '4 notice: This { is never closed. Add a }.'],
  ])('gives %s one message, on its line', (file, message) => {
    expect(said(file)).toBe(message);
  });

  it('takes what the standard allows: tags left out, capitals, Windows’ line ends', () => {
    const page = '<!doctype HTML><HTML LANG=en><TITLE>A</TITLE><TABLE><TR><TD>1\r\n<TD>2</TABLE>';
    expect(validateHtml(`${page}<svg><path d="M0 0"/></svg><my-card size=2></my-card>`)).toEqual(
      [],
    );
    expect(
      validateCss('.container:hover { COLOR: RED;\r\n  & > b { top: calc(var(--a) - 1px) } }'),
    ).toEqual([]);
  });
});
