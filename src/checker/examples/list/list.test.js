// The field Task and the button Add put a task on a list, which is still there after a reload.

import { screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { steps } from 'parlour-games/test';
import { expect, test } from 'vitest';

async function add(task) {
  if (task) await userEvent.type(screen.getByLabelText(/task/i), task);
  await userEvent.click(screen.getByRole('button', { name: /add/i }));
}

// A student's form may load the page anew. Each step waits for any page that the one before asked for.
test(
  'adds a task',
  steps(
    () => add('Buy milk'),
    async () => expect(await screen.findByRole('listitem')).toHaveTextContent('Buy milk'),
  ),
);

test(
  'adds no empty task',
  steps(
    () => add(''),
    () => expect(screen.queryAllByRole('listitem'), 'List items').toHaveLength(0),
  ),
);

test(
  'keeps its tasks after a reload',
  steps(
    () => add('Buy milk'),
    () => location.reload(),
    async () => expect(await screen.findByRole('listitem')).toHaveTextContent('Buy milk'),
  ),
);
