// The Nu checker's jar holds the W3C CSS Validator's own classes, which give the warnings that the
// Nu checker drops. They are the oracle for ours.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { toAssignment } from '../../src/checker/assignment.ts';
import { findJava } from '../../src/checker/node/programs.ts';
import { check } from '../helpers/check.ts';
import { run, scratchFolder } from '../helpers/command.ts';
import { unzipped, withCss } from '../helpers/hand-ins.ts';

/** For each argument, whether the validator's form would warn at its normal level. */
const ORACLE = `import org.w3c.css.css.*;
import org.w3c.css.util.*;
class Oracle {
  public static void main(String[] sheets) throws Exception {
    for (String css : sheets) {
      ApplContext context = new ApplContext("en");
      context.setCssVersionAndProfile("css3svg");
      context.setMedium("all");
      context.setWarningLevel(1);
      context.setTreatVendorExtensionsAsWarnings(true);
      context.setTreatCssHacksAsWarnings(true);
      context.setFakeURL("file://localhost/TextArea");
      StyleSheetParser parser = new StyleSheetParser(context);
      parser.parseStyleSheet(context, new java.io.StringReader(css), null);
      parser.getStyleSheet().findConflicts(context);
      boolean warns = false;
      for (Warning one : parser.getStyleSheet().getWarnings().getWarnings()) warns |= one.getLevel() <= 1;
      System.out.println(warns);
    }
  }
}`;

// var() is left out: the assignment counts it as a warning, though this release lets it by.
const DECLARATIONS = `word-break: break-word | word-break: break-all | overflow-wrap: break-word
  | clip: rect(0, 0, 0, 0) | clip-path: none | ime-mode: auto | speak: none | text-justify: distribute
  | color: WindowText | border: 1px solid ThreeDFace | color: ButtonFace | transition: background 1s
  | pointer-events: auto | pointer-events: none | appearance: button | appearance: none
  | color: rgb(300, 0, 0) | color: rgba(0, 0, 0, 2) | color: rgb(255 0 0 / 50%) | opacity: 2 | opacity: 50%
  | font-family: Times New Roman | font-family: "Times New Roman", serif | font-family: Arial
  | font: 12px Times New Roman | font: bold 12px / 1.5 Arial, serif | font: 1em Arial, Comic Sans MS
  | font: bold larger Arial | font: italic smaller/normal Arial | font: bold calc(1em + 2px) Arial
  | font: bold clamp(1em, 2vw, 2em) Arial | font: larger Arial Black
  | color: red; background: red | color: red; background-color: blue | color: #f00; background: red
  | background: red; border: 1px solid red | color: red; border-color: red | color: #fff; background: #fff
  | background: none; border: none | color: inherit; background-color: inherit
  | background: transparent; border: 1px solid transparent | background: rgb(1, 2, 3); color: rgb(1,2,3)
  | background-color: red; border-top-color: red | background: red; outline: 1px solid red
  | color: red } p { background: red | color: red } a { background: red
  | --a: 1 | --a: -webkit-box  | width: env(a) | margin: -1px | width: calc(1px - -2px)
  | -webkit-user-select: none | display: -webkit-box | *zoom: 1 | _height: 1px | width: 1px\\9`;

const SHEETS = [
  ...DECLARATIONS.split('|').map((declaration) => `p { ${declaration.trim()} }`),
  'p::-moz-selection { color: red }',
  '@-webkit-keyframes a { from { color: red } }',
  '@media (-webkit-min-device-pixel-ratio: 2) { p { color: red } }',
  '.a-b-c:hover { color: red }',
  String((await unzipped(readFileSync('dist/turkey.zip')))['turkey.css']),
];

const { write } = scratchFolder();

it('warns where the W3C CSS Validator does, and so not about the turkey’s CSS', async () => {
  const options = ['-XX:TieredStopAtLevel=1', '-cp', 'node_modules/vnu-jar/build/dist/vnu.jar'];
  const { stdout } = await run(findJava(), [...options, write('Oracle.java', ORACLE), ...SHEETS]);
  const theirs = stdout
    .trim()
    .split('\n')
    .map((warns, i) => `${warns}: ${SHEETS[i]}`);
  const ours = [];
  for (const css of SHEETS) {
    const { findings } = await check(withCss(css), toAssignment({ cssWarnings: 'fail' }));
    ours.push(`${findings.some(({ rule }) => rule === 'css')}: ${css}`);
  }
  expect(ours).toEqual(theirs);
  expect(theirs.at(-1)).toMatch(/^false/);
});
