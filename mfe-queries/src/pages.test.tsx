import { screen, waitFor, within } from '@testing-library/react';
import { rolePermissions } from '@vetportal/contract/permissions';
import * as calls from '@vetportal/contract/queries';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import AdminQueriesPage from './admin-queries/AdminQueriesPage';
import TopicQueryDialog from './ask/TopicQueryDialog';
import PostQueryPage from './vet-queries/PostQueryPage';
import VetQueriesPage from './vet-queries/VetQueriesPage';

const createReply = (answer_id: number, query_answer: string): calls.Reply => ({
  answer_id,
  query_answer,
  user_type: 'Admin',
  occupation: '',
  end_timestamp: '2026-03-02T10:00:00Z',
  is_public: true,
});

const createThreadPage = (overrides: Partial<calls.Thread> = {}) => ({
  count: 1,
  results: [
    {
      query_id: 7,
      query_text: 'Which dose?',
      photos: [],
      query_category: 'Surgery',
      content_type: 'Courses',
      module_id: 3,
      module_title: 'Spaying',
      module_link: '/course/3',
      created_date: '2026-03-01T10:00:00Z',
      creater_details: { full_name: 'Meera Nair', occupation: 'Student' },
      answer_details: [],
      earlier_replies: 0,
      public_through: null,
      query_status: 'unanswered',
      query_visibilty: 'Private',
      is_own: false,
      ...overrides,
    } satisfies calls.Thread,
  ],
});

test('a failed public reply keeps its text, and Retry sends the same again', async () => {
  const answer = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(500, 'The portal is busy.'))
    .mockResolvedValue({ message: 'Reply sent successfully.' });
  const { user } = renderInHost(<AdminQueriesPage />, {
    answers: [
      [calls.listAdminQueries, createThreadPage()],
      [calls.answerQuery, answer],
    ],
  });

  await user.click(await screen.findByText('Reply'));
  await user.type(await screen.findByPlaceholderText('Type your reply here'), '5 mg');
  await user.click(screen.getByText('Submit reply & make it public'));
  await screen.findByText('Some error has occurred');
  expect(screen.getByPlaceholderText('Type your reply here')).toHaveValue('5 mg');

  await user.click(within(screen.getByRole('dialog')).getByText('Retry'));
  await screen.findByText('Reply sent successfully.');
  const expectedArgs = [{ body: { query_id: 7, query_answer: '5 mg', submit: 'Public' } }];
  expect(answer.mock.calls).toMatchObject([expectedArgs, expectedArgs]);
});

test('a speaker can only reply in private, to an asker known by occupation', async () => {
  const creater_details = { full_name: '', occupation: 'Student' };
  const answer_details = [createReply(1, 'An earlier answer')];
  const { user } = renderInHost(<AdminQueriesPage />, {
    host: { permissions: rolePermissions.speaker },
    answers: [[calls.listAdminQueries, createThreadPage({ creater_details, answer_details })]],
  });
  await screen.findByText('Student');
  for (const text of ['Deleted account', 'Make public', 'Select all']) {
    expect(screen.queryByText(text)).toBeNull();
  }
  await user.click(screen.getByText('Reply'));
  await screen.findByText('Submit Reply');
  expect(screen.queryByText('Submit reply & make it public')).toBeNull();
});

const createPrivateReply = (id: number, text: string) => ({
  ...createReply(id, text),
  is_public: false,
});

const createUnreadError = (message: string) =>
  createRequestError(409, message, undefined, 'unread_replies');
const noThreads = { count: 0, results: [] };

test('the admin sees every reply that would be published, and keeps the draft when the thread leaves the tab', async () => {
  const answer = jest
    .fn()
    .mockRejectedValueOnce(createUnreadError('1 reply came meanwhile.'))
    .mockResolvedValue({ message: 'Reply sent successfully.' });
  const answer_details = [createPrivateReply(1, 'First'), createPrivateReply(2, 'Second')];
  const [updatedThread] = createThreadPage({
    answer_details: [...answer_details, createPrivateReply(3, 'Third')],
  }).results;
  const { user } = renderInHost(<AdminQueriesPage />, {
    answers: [
      [
        calls.listAdminQueries,
        () => (answer.mock.calls[0] ? noThreads : createThreadPage({ answer_details })),
      ],
      [calls.readAdminThread, updatedThread],
      [calls.answerQuery, answer],
    ],
  });

  await user.click(await screen.findByText('Reply'));
  expect(screen.getByText('First')).toBeVisible();
  expect(screen.getByText(/also publishes the 2 private replies above/)).toBeVisible();
  await user.type(await screen.findByPlaceholderText('Type your reply here'), 'Yes');
  await user.click(screen.getByText('Submit reply & make it public'));
  await screen.findByText('1 reply came meanwhile.');
  expect(within(screen.getByRole('dialog')).queryByText('Retry')).toBeNull();
  await user.click(screen.getByText('Go to Queries page'));

  expect((await screen.findByText('Third')).closest('li')).toHaveTextContent('New');
  await user.click(screen.getByText('Submit reply & make it public'));
  await screen.findByText('No queries found!');
  expect(answer.mock.calls).toMatchObject([
    [{ body: { read_through: 2, query_answer: 'Yes' } }],
    [{ body: { read_through: 3, query_answer: 'Yes' } }],
  ]);
});

test.each([
  ['admin', AdminQueriesPage, calls.listAdminQueries, calls.readAdminThread],
  ['vet', VetQueriesPage, calls.listVetQueries, calls.readVetThread],
])(
  "the %s's page shows a long thread's earlier replies on request",
  async (_, QueriesPage, listCall, readCall) => {
    const [earlier] = createThreadPage({ answer_details: [createReply(1, 'First')] }).results;
    const answer_details = [createReply(2, 'Second'), createReply(3, 'Third')];
    const { user, requests } = renderInHost(<QueriesPage />, {
      answers: [
        [listCall, createThreadPage({ answer_details, earlier_replies: 1 })],
        [readCall, earlier],
      ],
    });

    await user.click(await screen.findByText('Read full query'));
    await user.click(screen.getByText('Show earlier replies (1)'));
    await waitFor(() =>
      expect(screen.getByLabelText('Replies')).toHaveTextContent(/First.*Second.*Third/),
    );
    expect(requests.at(-1).body).toEqual({ query_id: 7, before: 2 });
    expect(screen.queryByText(/Show earlier/)).toBeNull();
  },
);

test('Archive sends the id of the last reply on screen, and shows any newer reply', async () => {
  const archive = jest
    .fn()
    .mockRejectedValue(createUnreadError('1 reply came meanwhile: "It got worse".'));
  const { user } = renderInHost(<AdminQueriesPage />, {
    answers: [
      [calls.listAdminQueries, createThreadPage({ answer_details: [createReply(4, 'First')] })],
      [calls.archiveQueries, archive],
    ],
  });
  await user.click(await screen.findByLabelText('Select all'));
  await user.click(screen.getByText('Archive'));
  await screen.findByText(/It got worse/);
  expect(archive.mock.calls).toMatchObject([[{ body: { query_id: [7], read_through: [4] } }]]);
});

test('Make public first shows the replies that other vets would get', async () => {
  const publish = jest.fn().mockResolvedValue({ message: 'The query is now public' });
  const followUp = { ...createPrivateReply(2, 'My phone is 98'), user_type: 'Vet' } as const;
  const { user } = renderInHost(<AdminQueriesPage />, {
    answers: [
      [
        calls.listAdminQueries,
        createThreadPage({ answer_details: [createPrivateReply(1, 'First'), followUp] }),
      ],
      [calls.setQueryVisibility, publish],
    ],
  });

  await user.click(await screen.findByText('Make public'));
  const dialog = await screen.findByRole('dialog');
  expect(dialog).toHaveTextContent('First');
  expect(dialog).not.toHaveTextContent('My phone');
  expect(publish).not.toHaveBeenCalled();
  await user.click(within(dialog).getByText('Yes'));
  await waitFor(() => expect(publish).toHaveBeenCalledTimes(1));
  expect(publish.mock.calls).toMatchObject([[{ body: { read_from: 1, read_through: 2 } }]]);
});

test('an archived query cannot be replied to, can be restored, and is deleted only after confirmation', async () => {
  const { user, requests } = renderInHost(<AdminQueriesPage />, {
    initialUrl: '/queries?tab=archived',
    answers: [
      [calls.listAdminQueries, () => createThreadPage({ query_status: 'archived' })],
      [calls.restoreQueries, { message: 'Query Restored Successfully' }],
      [calls.deleteQueries, { message: 'Query Deleted Successfully' }],
    ],
  });

  await user.click(await screen.findByLabelText('Select: Which dose?'));
  expect(screen.queryByText('Reply')).toBeNull();
  await user.click(screen.getByText('Restore'));
  await screen.findByText('Query Restored Successfully');

  await user.click(screen.getByLabelText('Select: Which dose?'));
  await user.click(screen.getByText('Delete'));
  screen.getByText('Delete 1 query?');
  expect(requests.map(({ url }) => url)).not.toContain(calls.deleteQueries.path);
  await user.click(screen.getByText('Yes'));

  await screen.findByText('Query Deleted Successfully');
  expect(screen.getByLabelText('Select: Which dose?')).not.toBeChecked();
});

test("another vet's thread shows its latest answer, expands, and cannot be replied to", async () => {
  const answer_details = [createReply(1, 'First'), createReply(2, 'Second')];
  const { user } = renderInHost(<VetQueriesPage />, {
    answers: [[calls.listVetQueries, createThreadPage({ answer_details, module_link: null })]],
  });

  await screen.findByText('Second');
  expect(screen.queryByText('First')).toBeNull();
  await user.click(screen.getByText('Read full query'));
  expect(screen.getByText('First')).toBeVisible();
  expect(screen.getByText(/Spaying \(no longer available\)/)).toBeVisible();
  expect(screen.queryByText('Reply')).toBeNull();
});

test('/postQuery requires text, and then navigates to My queries', async () => {
  const { user, getUrl, alerts } = renderInHost(<PostQueryPage />, {
    answers: [[calls.askGeneralQuery, { query_id: 1 }]],
  });

  await user.click(screen.getByText('SUBMIT'));
  await screen.findByText('Please enter a query');
  await user.type(screen.getByLabelText('Query'), 'Why?');
  expect(screen.getByText('4 / 2000')).toBeVisible();
  await user.click(screen.getByText('SUBMIT'));

  await waitFor(() => expect(getUrl()).toBe('/queries?tab=my_queries'));
  expect(alerts).toMatchObject([{ message: 'Query posted successfully' }]);
});

const rejectAsBusy = () => Promise.reject(createRequestError(500, 'The portal is busy.'));

test.each([
  ['admin', AdminQueriesPage, 'Failed to update admin query answer'],
  ['vet', VetQueriesPage, 'Failed to update query answer'],
])(
  "the %s's failed reply shows an error dialog that can be closed",
  async (_, QueriesPage, errorPrefix) => {
    const { user } = renderInHost(<QueriesPage />, {
      answers: [
        [calls.listAdminQueries, createThreadPage()],
        [calls.listVetQueries, createThreadPage({ is_own: true })],
        [calls.answerQuery, rejectAsBusy],
        [calls.followUpQuery, rejectAsBusy],
      ],
    });
    await user.click(await screen.findByText('Reply'));
    await user.paste('5 mg');
    await user.click(screen.getByText('Submit Reply'));
    await screen.findByText(`${errorPrefix}. The portal is busy.`);
    await user.click(screen.getByText('Go to Queries page'));
    expect(screen.queryByText('Some error has occurred')).toBeNull();
  },
);

test('a failed Archive shows an error, and the success dialog after Retry closes itself', async () => {
  const archive = jest.fn(() => ({ message: 'Query Archived Successfully' }));
  const { user } = renderInHost(<AdminQueriesPage />, {
    answers: [
      [calls.listAdminQueries, createThreadPage()],
      [calls.archiveQueries, archive.mockImplementationOnce(rejectAsBusy)],
    ],
  });
  await user.click(await screen.findByLabelText('Select all'));
  await user.click(screen.getByText('Archive'));
  await screen.findByText('Failed to update admin query archive. The portal is busy.');
  await user.click(within(screen.getByRole('dialog')).getByText('Retry'));
  await screen.findByText('Query Archived Successfully');
  await waitFor(() => expect(screen.queryByText('Query Archived Successfully')).toBeNull());
});

test('a query that could not be added shows an error, and keeps its text', async () => {
  const { user } = renderInHost(<PostQueryPage />, {
    answers: [[calls.askGeneralQuery, rejectAsBusy]],
  });
  await user.type(screen.getByLabelText('Query'), 'Why?');
  await user.click(screen.getByText('SUBMIT'));
  await screen.findByText('Failed to add query. The portal is busy.');
  expect(screen.getByLabelText('Query')).toHaveValue('Why?');
});

test('a list that fails to load shows an error', async () => {
  renderInHost(<AdminQueriesPage />, { answers: [[calls.listAdminQueries, rejectAsBusy]] });
  expect(await screen.findByText('Failed to get query details')).toBeVisible();
});

test.each([
  ['admin', AdminQueriesPage, calls.adminQueryMenus],
  ['vet', VetQueriesPage, calls.vetQueryMenus],
])('the %s page shows an error when its filters fail to load', async (role, QueriesPage, menus) => {
  renderInHost(<QueriesPage />, { answers: [[menus, rejectAsBusy]] });
  const message = `Failed to fetch ${role} queries dropdowns. The portal is busy.`;
  expect(await screen.findByText(message)).toBeVisible();
});

test('a query about a course is sent with its id, and its dialog closes', async () => {
  const onClose = jest.fn();
  const about = { kind: 'course', id: 3, title: 'Spaying' } as const;
  const { user, requests, alerts } = renderInHost(
    <TopicQueryDialog about={about} title="Add a new query" onClose={onClose} />,
    { answers: [[calls.askAboutCourse, { message: 'Added' }]] },
  );
  await user.click(screen.getByLabelText('Query'));
  await user.paste('Which dose?');
  await user.click(screen.getByText('Submit'));
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(requests[0].body).toMatchObject({ module_id: 3, query_text: 'Which dose?' });
  expect(alerts).toMatchObject([{ message: 'Query Added' }]);
});
