import { screen } from '@testing-library/react';
import { createCategory, listCategories } from '@vetportal/contract/categories';
import { useAction, useAnswer } from './api';
import { createRequestError, renderInHost } from './testing/render';

function Categories() {
  const list = useAnswer(listCategories, { query: { page: 1 }, body: {} });
  const create = useAction(createCategory, { success: 'Created' });
  return (
    <button onClick={() => create.mutate({ body: { category_name: 'Surgery' } })}>
      {list.data?.count} categories
    </button>
  );
}

test('a successful action shows its alert and refetches the data on screen', async () => {
  let count = 0;
  const { user, alerts } = renderInHost(<Categories />, {
    answers: [
      [listCategories, () => ({ count })],
      [createCategory, () => ({ category_id: ++count })],
    ],
  });
  await user.click(await screen.findByRole('button', { name: '0 categories' }));
  await screen.findByRole('button', { name: '1 categories' });
  expect(alerts).toMatchObject([{ severity: 'success', message: 'Created' }]);
});

test("a failed action shows the server's error message", async () => {
  const { user, alerts } = renderInHost(<Categories />, {
    answers: [
      [listCategories, { count: 0 }],
      [createCategory, () => Promise.reject(createRequestError(409, 'Category already exists'))],
    ],
  });
  await user.click(await screen.findByRole('button', { name: '0 categories' }));
  expect(alerts).toMatchObject([{ severity: 'error', message: 'Category already exists' }]);
});
