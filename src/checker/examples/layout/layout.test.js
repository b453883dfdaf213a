// The sections headed Menu and Hours stand side by side on a desk, and one below the other on a phone.
// The link to the menu is navy, and turns bold under the mouse.

import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';

const topOf = (name) => screen.getByRole('heading', { name }).getBoundingClientRect().top;
const areSideBySide = () => Math.abs(topOf('Menu') - topOf('Hours')) < 10;

test('has two columns on a desk', async () => {
  await page.viewport(1280, 800);
  expect(areSideBySide(), 'Menu and Hours are side by side').toBe(true);
});

test('has one column on a phone', async () => {
  await page.viewport(375, 700);
  expect(areSideBySide(), 'Menu and Hours are side by side').toBe(false);
});

test('needs no scrolling sideways on a phone', async () => {
  await page.viewport(375, 700);
  expect(document.documentElement.scrollWidth, 'The width of the page').toBeLessThanOrEqual(375);
});

test('has a navy link that turns bold', async () => {
  const link = screen.getByRole('link', { name: 'Menu' });
  expect(link).toHaveStyle({ color: 'navy', fontWeight: 'normal' });
  await userEvent.hover(link);
  expect(link).toHaveStyle({ fontWeight: 'bold' });
});
