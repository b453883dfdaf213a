// The values of attributes that the Nu checker refuses, and html-validate does not.

import { names } from './tree.ts';

const ROLES = names(`alert alertdialog application article banner blockquote button caption cell
  checkbox code columnheader combobox comment complementary contentinfo definition deletion dialog
  directory document emphasis feed figure form generic grid gridcell group heading image img insertion
  link list listbox listitem log main mark marquee math menu menubar menuitem menuitemcheckbox
  menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup
  region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong
  subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar
  tooltip tree treegrid treeitem`);

const NUMBER = /^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
/** Registered codes for which Intl prefers another. */
const ALIASES = /^(arb|bh|cmn|pes|prs|sh|swh|tl|tw|zsm)\b/;

interface Kind {
  /** Matches the element, an input's type and the attribute, as in `img width` or `input:url value`. */
  of: RegExp;
  isSound(value: string): boolean;
  advice: string;
}

const matches = (form: RegExp) => (value: string) => form.test(value);

/** A javascript: or data: address may hold anything. */
const address = (isSound: Kind['isSound'], advice: string): Kind => ({
  of: / (href|src|action|poster|cite)$/,
  isSound: (value) => isSound(value) || /^(javascript|data):/i.test(value),
  advice,
});

const KINDS: Kind[] = [
  {
    of: /^(img|canvas|iframe|video|embed|object|input\S*) (width|height)$| (size|m..length)$/,
    isSound: matches(/^\d+$/),
    advice: 'Write a whole number, with no unit. Other sizes belong in the CSS.',
  },
  {
    of: / (colspan|span|rows|cols)$/,
    isSound: matches(/^0*[1-9]\d*$/),
    advice: 'Write a whole number, 1 or more.',
  },
  {
    of: /^(ol start|li value)$/,
    isSound: matches(/^-?\d+$/),
    advice: 'Write a whole number.',
  },
  {
    of: /^(progress|meter) (value|min|max|low|high|optimum)$|^input:(number|range) (min|max)$/,
    isSound: matches(NUMBER),
    advice: 'Write a number, with no unit.',
  },
  address((value) => !value.includes('\\'), 'An address parts its folders with /, not \\.'),
  address(
    (value) => !/[\s"<>]/.test(value.trim()),
    'An address cannot hold a space, ", < or >. Write a space as %20, or rename the file.',
  ),
  address(
    (value) => !/[|{}[\]^`]|%(?![\da-f]{2})|#.*#/i.test(value),
    'In an address, write | as %7C, % as %25, [ ] as %5B %5D and { } as %7B %7D. It has at most one #.',
  ),
  address(
    (value) => !/^https?:/i.test(value.trim()) || isWebAddress(value.trim()),
    'A web address begins like https://example.org/.',
  ),
  {
    of: /^(a|link|script|source|object|embed) type$/,
    isSound: matches(/^([\w-]+\/\S.*|module|importmap|speculationrules|)$/),
    advice: 'Write a media type, such as "text/css" or "video/mp4", or leave the attribute out.',
  },
  {
    of: /^input:(number|range) value$/,
    isSound: (value) => value === '' || NUMBER.test(value),
    advice: 'Write a number. A hint belongs in placeholder.',
  },
  {
    of: /^input\S* step$/,
    isSound: (value) => value === 'any' || (NUMBER.test(value) && Number(value) > 0),
    advice: 'Write a number above 0, or "any".',
  },
  {
    of: /^input:(date|time) (value|min|max)$/,
    isSound: matches(/^(\d{4}-\d\d-\d\d|\d\d:\d\d[:.\d]*|)$/),
    advice: 'Write a date as 2026-11-26, and a time as 09:30.',
  },
  {
    of: /^input:color value$/,
    isSound: matches(/^(#[\da-f]{6})?$/i),
    advice: 'Write it as #ff0000.',
  },
  { of: /^input:url value$/, isSound: matches(/^(\w+:\S+)?$/), advice: 'Begin it with https://.' },
  {
    of: /^input:file accept$/,
    isSound: (value) => value.split(',').every(matches(/^\s*(\.|\w+\/)\S/)),
    advice: 'List extensions or media types, such as ".png, image/*".',
  },
  {
    of: / aria-(hidden|expanded|selected|disabled|required|pressed|checked)$/,
    isSound: matches(/^(true|false|mixed|undefined)$/),
    advice: 'Write "true" or "false".',
  },
  {
    of: / aria-live$/,
    isSound: matches(/^(polite|assertive|off)$/),
    advice: 'Write "polite", "assertive" or "off".',
  },
  { of: /^img usemap$/, isSound: matches(/^#./), advice: 'Write # and the name of a <map>.' },
  {
    of: /^form enctype$/,
    isSound: matches(/^(text\/plain|multipart\/form-data|application\/x-www-form-urlencoded)$/i),
    advice: 'Write "text/plain" or "multipart/form-data".',
  },
  {
    of: /^meta http-equiv$/,
    isSound: matches(/^(content-(type|security-policy)|default-style|refresh|x-ua-compatible)$/i),
    advice: 'Browsers ignore this <meta>. Remove it.',
  },
  {
    of: /^(script charset|input:file value)$/,
    isSound: () => false,
    advice: 'Leave the attribute out.',
  },
  {
    of: / (src|poster)$|^(input\S*|select|textarea|button|form|meta) name$/,
    isSound: (value) => value.trim() !== '',
    advice: 'Fill it in, or leave the attribute out.',
  },
  {
    of: / (autoplay|controls|loop|muted|playsinline|allowfullscreen)$/,
    isSound: matches(/^(|autoplay|controls|loop|muted|playsinline|allowfullscreen)$/i),
    advice: 'Write its name alone to switch it on, and leave it out to switch it off.',
  },
  {
    of: / lang$/,
    isSound: isLanguage,
    advice: 'Write a language code, such as "en" or "en-GB".',
  },
  {
    of: /^(time|ins|del) datetime$/,
    isSound: matches(
      /^\s*(\d{4,}(-W?\d\d.*)?|(--)?\d\d-\d\d|[+-]?\d\d:?\d\d[:.\d]*|Z|P.+|\d[\d.\s]*[wdhms][\d.\swdhms]*)\s*$/i,
    ),
    advice: 'Write a date as 2026-11-26, and a time as 14:30.',
  },
  {
    of: / role$/,
    isSound: (value) => value.split(' ').some((role) => ROLES.has(role) || role.includes('-')),
    advice: 'There is no such role.',
  },
];

/** What to write instead, if the value is not allowed. */
export function adviceOnValue(subject: string, value: string): string | undefined {
  return KINDS.find(({ of, isSound }) => of.test(subject) && !isSound(value))?.advice;
}

/** Intl knows the codes in common use. It mends "eng" and "en-UK", so a code must come back as it was. */
function isLanguage(value: string): boolean {
  const code = value.toLowerCase();
  if (/^(x-.+|und)?$/.test(code) || ALIASES.test(code)) return true;
  try {
    const isPlain = Intl.getCanonicalLocales(code)[0].toLowerCase() === code;
    return isPlain && /^[a-z]{2,3}\b/.test(code) && LANGUAGES.of(code) !== undefined;
  } catch {
    return false;
  }
}

function isWebAddress(value: string): boolean {
  return /^https?:\/\/([^/?#:@.]+\.)*[^/?#:@]+(:\d*)?([/?#]|$)/i.test(value);
}
