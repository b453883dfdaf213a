import axe from 'axe-core';

/** Only these rules depend on the theme. */
const THEMED_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe-core finds in the page as it is now, in dark and in light. */
export async function violations(page, { allRulesInDark = false } = {}) {
  const themes = { dark: allRulesInDark ? {} : THEMED_RULES, light: {} };
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, rules] of Object.entries(themes)) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { preload: false, resultTypes: ['violations'], ...rules },
    );
    for (const { id, nodes } of faults) {
      found.push(`${colorScheme} ${id}: ${nodes.map(({ target }) => target)}`);
    }
  }
  return found;
}
