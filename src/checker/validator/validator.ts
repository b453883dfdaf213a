// Stands in for the Nu checker, which needs Java. docs/check-page.md says how near it comes.

import { recordMessages, type Validator } from '../validator.ts';
import { validateCss } from './css.ts';
import { validateHtml } from './html.ts';

const VALIDATE = { html: validateHtml, css: validateCss };

export const validator: Validator = {
  async check(texts, result) {
    for (const source of texts) {
      recordMessages(result, source, VALIDATE[source.language](source.text));
    }
  },
};
