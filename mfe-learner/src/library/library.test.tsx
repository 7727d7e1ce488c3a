import { fireEvent, screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/library';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import ArticlePage from './ArticlePage';
import LibraryPage from './LibraryPage';

const article: calls.Article = {
  learning_content_id: 7,
  file_title: 'Urethral obstruction in a young male cat: an illustrative case',
  author: 'B Soriano',
  file_type: 'Case report',
  file_description: 'A teaching case',
  file_category: 'Medicine',
  file_species: 'Feline',
  file_country: 'India',
  avg_rating: 4,
  created_date: '2026-03-01T10:00:00Z',
  last_updated_date: '2026-03-01T10:00:00Z',
  sas_file_path: '/files/cat.pdf',
  file_name: 'cat.pdf',
  bookmark: 'N',
  text_state: 'searchable',
};

const openArticle = (markResponse: unknown = {}) =>
  renderInHost(<ArticlePage />, {
    initialUrl: '/article/7',
    path: '/article/:id',
    answers: [
      [
        calls.readArticle,
        { article_info: article, user_status: { bookmark_flag: 'N', rating: 2 } },
      ],
      [calls.markArticle, markResponse],
    ],
  });

test('a search result shows its passage as text, and opens at that page', async () => {
  const parts = [
    { text: '<b>High</b> ', match: false },
    { text: 'potassium', match: true },
  ];
  renderInHost(<LibraryPage />, {
    initialUrl: '/learningContent?q=potassium',
    answers: [
      [calls.listVetArticles, { count: 1, results: [{ ...article, passage: { page: 3, parts } }] }],
    ],
  });

  expect(await screen.findByRole('blockquote')).toHaveTextContent('<b>High</b> potassium');
  expect(screen.getByRole('mark')).toHaveTextContent('potassium');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/article/7?page=3');
});

test('the title is truncated at 55 characters, and Scroll to top appears after 300 px', async () => {
  openArticle();
  expect(await screen.findByRole('heading', { level: 1 })).toHaveTextContent(
    `${article.file_title.slice(0, 55)}...`,
  );

  const isButtonShownAfterScroll = (scrollY: number) => {
    fireEvent.scroll(window, { target: { scrollY } });
    return screen.queryByRole('button', { name: 'Scroll to top' }) !== null;
  };
  expect([301, 300].map(isButtonShownAfterScroll)).toEqual([true, false]);
});

test('a failed rating shows the error, and the stars revert', async () => {
  const { user, alerts } = openArticle(() =>
    Promise.reject(createRequestError(500, 'The portal is busy.')),
  );
  await user.click(await screen.findByRole('radio', { name: '5 stars' }));

  await screen.findByRole('radio', { name: '2 stars', checked: true });
  expect(alerts).toMatchObject([{ severity: 'error', message: 'The portal is busy.' }]);
});

test('an article can be rated, and bookmarking it shows an alert for 2 s', async () => {
  const { user, alerts } = openArticle({ bookmark_status: { bookmark_flag: 'Y' } });
  await screen.findByText('Rate this Article');
  await user.click(screen.getByLabelText('Bookmark'));
  await waitFor(() => expect(alerts).toMatchObject([{ message: 'Bookmark Added!', seconds: 2 }]));
});
