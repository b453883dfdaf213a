// Start says "Wait", and "Now!" after 1000 + Math.random() * 3000 ms. Stop then tells the time taken.

import { screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';

// The top level runs before the page's scripts, so they only ever see this clock and this chance.
vi.useFakeTimers();
const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const message = () => screen.getByRole('status');

test.each([
  [0, 1000],
  [0.75, 3250],
])('draws %d, and waits %d ms', async (drawn, wait) => {
  random.mockReturnValue(drawn);
  await press('Start');
  vi.advanceTimersByTime(wait - 1);
  expect(message()).toHaveTextContent('Wait');
  vi.advanceTimersByTime(1);
  expect(message()).toHaveTextContent('Now!');
});

test('tells the time from "Now!" to Stop', async () => {
  await press('Start');
  vi.advanceTimersByTime(2500 + 321);
  await press('Stop');
  expect(message()).toHaveTextContent(/\b321 ms/);
});

test('ends the round if Stop comes too soon', async () => {
  await press('Start');
  await press('Stop');
  vi.advanceTimersByTime(5000);
  expect(message()).toHaveTextContent('Too soon');
});
