import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/categories';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import CategoriesTab from './CategoriesTab';

const surgery = { results: [{ category_id: 7, category_name: 'Surgery', revision: 2 }], count: 1 };

test('a duplicate name is shown at its field, and what was typed stays', async () => {
  const rejectDuplicate = () => {
    throw createRequestError(409, 'Category already exists', {
      category_name: 'Category already exists',
    });
  };
  const { user } = renderInHost(<CategoriesTab />, {
    answers: [
      [calls.listCategories, surgery],
      [calls.createCategory, rejectDuplicate],
    ],
  });

  await user.click(screen.getByRole('button', { name: 'New Category' }));
  await user.type(screen.getByLabelText('Category name'), 'surgery{Enter}');

  await screen.findByText('Category already exists');
  expect(screen.getByLabelText('Category name')).toHaveValue('surgery');
  expect(screen.getByLabelText('Category name')).toBeInvalid();
});

test('a category is created, renamed and deleted, each with its own message', async () => {
  const { user, alerts, requests } = renderInHost(<CategoriesTab />, {
    answers: [
      [calls.listCategories, surgery],
      ...[calls.createCategory, calls.renameCategory, calls.deleteCategory].map((call) => [
        call,
        {},
      ]),
    ],
  });
  async function saveName() {
    await user.type(screen.getByLabelText('Category name'), 'A{Enter}');
    await waitFor(() => expect(screen.queryByLabelText('Category name')).toBeNull());
  }
  async function chooseAction(action) {
    await user.click(await screen.findByLabelText('Actions for Surgery'));
    await user.click(await screen.findByText(action));
  }

  await user.click(screen.getByText('New Category'));
  await saveName();
  await chooseAction('Edit');
  await saveName();
  await chooseAction('Delete');
  screen.getByText('Do you want to delete the category Surgery?');
  await user.click(screen.getByText('Yes'));

  await waitFor(() =>
    expect(alerts.map(({ message }) => message)).toEqual([
      'Category successfully created',
      'Category successfully edited',
      'Category successfully deleted',
    ]),
  );
  expect(requests.find(({ url }) => url === calls.renameCategory.path)?.body).toMatchObject({
    revision: 2,
  });
  expect(requests.find(({ method }) => method === 'DELETE')?.url).toMatch(/\?revision=2$/);
});
