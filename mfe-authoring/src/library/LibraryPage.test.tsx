import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/library';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import LibraryPage from './LibraryPage';

const menus = {
  file_category: [{ category_id: 1, category_name: 'Zoonoses' }],
  file_content_type: [{ value: 'Article' }],
  file_species: [{ value: 'Canine' }],
  author: [],
};

async function dropFile(file: File, create: unknown = {}) {
  const page = renderInHost(<LibraryPage />, {
    initialUrl: '/learningContent?q=rabies',
    answers: [
      [calls.listAdminArticles, { count: 0, results: [] }],
      [calls.adminArticleMenus, menus],
      [calls.createArticle, create],
    ],
  });
  await screen.findByText('Nothing matches “rabies”');
  await page.user.upload(screen.getByLabelText('Upload a PDF'), file);
  return page;
}

const createPdf = () => new File(['%PDF-'], 'रेबीज़, 50% #2.PDF', { type: 'application/pdf' });

test('a file over the size limit is rejected before the form opens', async () => {
  await dropFile(Object.defineProperty(createPdf(), 'size', { value: 26_214_401 }));
  expect(screen.getByRole('alert')).toHaveTextContent('File size limit exceeded.');
  expect(screen.queryByText('File details')).toBeNull();
});

test('a dropped file fills in the title, missing details show errors, and Discard goes back', async () => {
  const { user, getUrl } = await dropFile(createPdf());
  expect(await screen.findByLabelText('Article name')).toHaveValue('रेबीज़, 50% #2');

  await screen.findByLabelText('Species');
  await user.click(screen.getByText('Save'));
  for (const field of ['Author', 'Content Type', 'Description', 'Category', 'Country', 'Species']) {
    await screen.findByText(`${field} cannot be empty!`);
  }

  await user.click(screen.getByText('Discard'));
  expect(getUrl()).toBe('/learningContent?q=rabies');
});

test('a failed upload keeps the form, and Save tries again', async () => {
  const create = jest.fn().mockRejectedValueOnce(createRequestError(500, 'The disk is full.'));
  const { user, alerts, getUrl } = await dropFile(createPdf(), create.mockResolvedValue({}));
  await user.type(screen.getByLabelText('Author'), 'Rao');
  await user.type(screen.getByLabelText('Description'), 'Dogs');
  await user.selectOptions(await screen.findByLabelText('Content Type'), 'Article');
  await user.selectOptions(screen.getByLabelText('Category'), 'Zoonoses');
  await user.selectOptions(screen.getByLabelText('Species'), 'Canine');
  await user.click(screen.getByLabelText('India'));

  await user.click(screen.getByText('Save'));
  await screen.findByText('Error while upload! The disk is full.');
  await user.click(screen.getByText('Save'));

  await waitFor(() => expect(getUrl()).toBe('/learningContent?q=rabies'));
  expect(alerts).toMatchObject([{ message: 'File uploaded successfully!' }]);
});

describe('a saved article', () => {
  const article = {
    learning_content_id: 7,
    file_title: 'Rabies',
    author: 'Rao',
    file_type: 'Article',
    file_description: 'Dogs',
    file_category: 'Zoonoses',
    file_species: 'Canine',
    file_country: 'India',
    sas_file_path: '/files/rabies.pdf',
    created_date: '2026-03-01T10:00:00Z',
    revision: 1,
  };

  test("keeps another admin's edit of a field that was left alone", async () => {
    let saved = article;
    const { user, requests, alerts } = renderInHost(<LibraryPage />, {
      initialUrl: '/learningContent?edit=7',
      answers: [
        [calls.adminArticleMenus, menus],
        [calls.readArticle, () => ({ article_info: saved })],
        [
          calls.editArticle,
          jest
            .fn()
            .mockRejectedValueOnce(createRequestError(409, 'No', {}, 'revision_conflict'))
            .mockResolvedValue({}),
        ],
      ],
    });
    await user.type(await screen.findByLabelText('Author'), '!');
    saved = { ...article, file_description: 'Cats', revision: 2 };
    await user.click(screen.getByText('Save'));
    expect(await screen.findByLabelText('Their changes')).toHaveTextContent('Description: Cats');
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(alerts).toHaveLength(1));

    const edits = requests.filter(({ method }) => method === 'PUT');
    expect(edits.map(({ body }) => Object.fromEntries(body))).toMatchObject([
      { author: 'Rao!', file_description: 'Dogs', revision: '1' },
      { author: 'Rao!', file_description: 'Cats', revision: '2' },
    ]);
  });

  test.each([
    ['Edit', 'Save', calls.editArticle, 'Error while editing!', 'File edited successfully!'],
    ['Delete', 'Yes', calls.deleteArticle, 'Error while deletion!', 'File deleted successfully!'],
  ])(
    'on %s, shows an error on failure and a success alert on retry',
    async (action, submit, call, errorHeading, successMessage) => {
      const { user, alerts } = renderInHost(<LibraryPage />, {
        answers: [
          [calls.listAdminArticles, { count: 1, results: [article] }],
          [calls.adminArticleMenus, menus],
          [calls.readArticle, { article_info: article }],
          [
            call,
            jest.fn().mockRejectedValueOnce(createRequestError(500, 'Busy.')).mockResolvedValue({}),
          ],
        ],
      });
      await user.click(await screen.findByLabelText('Actions for Rabies'));
      await user.click(await screen.findByText(action));
      await user.click(await screen.findByText(submit));
      await screen.findByText(`${errorHeading} Busy.`);
      await user.click(screen.getByText(submit));
      await waitFor(() => expect(alerts).toMatchObject([{ message: successMessage }]));
    },
  );
});

test('an empty library says so', async () => {
  renderInHost(<LibraryPage />, {
    answers: [[calls.listAdminArticles, { count: 0, results: [] }]],
  });
  expect(await screen.findByText('No content yet')).toBeVisible();
});
