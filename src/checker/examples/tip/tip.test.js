import { screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';

async function fillIn(label, text) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.type(screen.getByLabelText(label), text);
}

const calculate = () => userEvent.click(screen.getByRole('button', { name: /calculate/i }));

// A plain '92.00' would be found in 1092.00 too. With \b the number must stand by itself.
test('adds a tip of 15% at first', async () => {
  await fillIn(/bill/i, '80');
  await calculate();
  expect(screen.getByRole('status')).toHaveTextContent(/\b92\.00\b/);
});

test('takes another tip', async () => {
  await fillIn(/bill/i, '12.50');
  await fillIn(/tip/i, '20');
  await calculate();
  expect(screen.getByRole('status')).toHaveTextContent(/\b15\.00\b/);
});

test('says so if there is no bill', async () => {
  await calculate();
  expect(screen.getByRole('status')).toHaveTextContent(/enter the bill/i);
});
