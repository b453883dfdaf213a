// money.js exports price(cents). The page fetches goods.json, and lists each name with its price.

import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { price } from './money.js';

test('writes a price with two decimals', () => {
  expect(price(1234), 'price(1234)').toBe('12.34');
  expect(price(50), 'price(50)').toBe('0.50');
});

test('lists the goods of goods.json', async () => {
  const items = await screen.findAllByRole('listitem');
  expect(items, 'List items').toHaveLength(2);
  expect(items[0]).toHaveTextContent('Pear');
  expect(items[0]).toHaveTextContent(/\b0\.80\b/);
});
