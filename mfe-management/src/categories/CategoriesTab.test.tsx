import { screen } from '@testing-library/react';
import * as calls from '@vetportal/contract/categories';
import { refusal, renderInHost } from '@vetportal/module-kit/testing';
import CategoriesTab from './CategoriesTab';

const surgery = { results: [{ category_id: 7, category_name: 'Surgery' }], count: 1 };

test('a duplicate name is shown at its field, and what was typed stays', async () => {
  const duplicate = () => {
    throw refusal(409, 'Category already exists', { category_name: 'Category already exists' });
  };
  const { user } = renderInHost(<CategoriesTab />, {
    answers: [
      [calls.listCategories, surgery],
      [calls.createCategory, duplicate],
    ],
  });

  await user.click(screen.getByRole('button', { name: 'New Category' }));
  await user.type(screen.getByLabelText('Category name'), 'surgery{Enter}');

  await screen.findByText('Category already exists');
  expect(screen.getByLabelText('Category name')).toHaveValue('surgery');
  expect(screen.getByLabelText('Category name')).toBeInvalid();
});
