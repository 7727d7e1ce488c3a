import { fireEvent, screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/webinars-admin';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { createSampleWebinar } from '../sample-webinar';
import WebinarFormPage from './WebinarFormPage';

const menus = {
  category: [{ category_name: 'Medicine' }],
  country: [{ value: 'India' }],
  language: [{ value: 'English' }],
  species: [{ value: 'Canine' }],
  server_time: '2031-03-12T09:00:00Z',
};

function renderEditor(
  is_published,
  editResponse = { webinar_id: 7 },
  getConcurrentChanges = () => ({}),
) {
  const saved = createSampleWebinar('09:00', {
    is_published,
    webinar_link: 'https://meet.example/a',
  });
  return renderInHost(<WebinarFormPage />, {
    initialUrl: '/createWebinar?id=7',
    answers: [
      [calls.adminWebinarMenus, menus],
      [calls.readAdminWebinar, () => ({ ...saved, ...getConcurrentChanges(saved) })],
      [calls.editWebinar, editResponse],
    ],
  });
}

test('an incomplete form is not sent, and marks what is missing', async () => {
  const { user, requests } = renderInHost(<WebinarFormPage />, {
    answers: [[calls.adminWebinarMenus, menus]],
  });
  await user.click(await screen.findByText('Save for now'));
  await screen.findByText('Please fill all compulsory fields');
  expect(screen.getAllByText('Compulsory!')).toHaveLength(4);
  await user.click(screen.getByText('OK'));
  await user.click(screen.getByText('Save & publish'));
  await waitFor(() => expect(screen.getAllByText('Compulsory!')).toHaveLength(16));
  expect(requests).toHaveLength(1);
});

test("a new copy has no date, and its teaser's follows the one chosen until it is typed over", async () => {
  renderEditor('UNPUBLISHED', undefined, () => ({ webinar_title: 'Ticks (copy)', revision: 1 }));
  const [date, release] = [
    await screen.findByLabelText('Date'),
    screen.getByLabelText('Release date'),
  ];
  expect([date.value, release.value]).toEqual(['', '']);

  for (const [field, value, expected] of [
    [date, '2031-04-20', '2031-04-16'],
    [date, '2031-03-14', '2031-03-13'],
    [release, '2031-03-14', '2031-03-14'],
    [date, '2031-05-01', '2031-03-14'],
  ]) {
    fireEvent.change(field, { target: { value } });
    await waitFor(() => expect(release).toHaveValue(expected));
  }
});

test('a published webinar lets only its teasers be edited', async () => {
  renderEditor('PUBLISHED');
  await screen.findByText('You can only edit the teasers section for upcoming webinars');
  expect(screen.getByLabelText('Title')).toBeDisabled();
  expect(screen.getByLabelText('Teaser description')).toBeEnabled();
  expect(screen.queryByText('Save for now')).toBeNull();
});

test("a failed save shows the server's reason, and keeps what was typed", async () => {
  const { user } = renderEditor('UNPUBLISHED', () =>
    Promise.reject(createRequestError(500, 'The disk is full.')),
  );
  await user.type(await screen.findByLabelText('Title'), '!');
  await user.click(screen.getByText('Save & publish'));
  await user.click(await screen.findByText('Yes'));
  await screen.findByText('The disk is full.');
  expect(screen.getByLabelText('Title')).toHaveValue('Canine parvovirus!');
});

test('a draft is saved after confirmation, with its enrolment closing early', async () => {
  const { user, requests, getUrl } = renderEditor('UNPUBLISHED');
  await user.click(await screen.findByLabelText('Disable enrollment before 2 hours of webinar?'));
  await user.click(screen.getByText('Save for now'));
  await screen.findByText('Save changes?');
  await user.click(screen.getByText('Yes'));

  await waitFor(() => expect(getUrl()).toBe('/webinar?tab=unpublished'));
  const { body } = requests.find(({ url }) => url === calls.editWebinar.path);
  expect(JSON.parse(body.get('data'))).toMatchObject({
    disable_enrollment: 'Y',
    is_published: 'UNPUBLISHED',
  });
});

const getEditRequests = (requests) =>
  requests
    .filter(({ url }) => url === calls.editWebinar.path)
    .map(({ body }) => JSON.parse(body.get('data')));

async function publish(user) {
  await user.click(screen.getByText('Save & publish'));
  await user.click(await screen.findByText('Yes'));
}

test("after another admin has added a teaser and published, both admins' teasers are saved", async () => {
  let hasConflicted = false;
  function save() {
    if (hasConflicted) return { webinar_id: 7 };
    hasConflicted = true;
    throw createRequestError(409, 'Changed', undefined, 'revision_conflict');
  }
  const getTheirChanges = ({ teaser: [first] }) => ({
    revision: 2,
    is_published: 'PUBLISHED',
    teaser: [first, { ...first, teaser_id: 4, teaser_description: 'Feeding' }],
  });
  const { user, requests, getUrl } = renderEditor(
    'UNPUBLISHED',
    save,
    (saved) => hasConflicted && getTheirChanges(saved),
  );
  await user.type(await screen.findByLabelText('Title'), '!');
  await user.type(screen.getByLabelText('Teaser description'), '!');
  await publish(user);
  expect(await screen.findByLabelText('Their changes')).toHaveTextContent(/Published.*Feeding/);
  expect(screen.getByLabelText('Title')).toHaveValue('Canine parvovirus!');
  screen.getByText(/will not be saved/);

  await publish(user);
  await waitFor(() => expect(getUrl()).toBe('/webinar'));
  expect(getEditRequests(requests)).toMatchObject([
    { revision: 1 },
    {
      revision: 2,
      webinar_title: 'Canine parvovirus',
      teaser: [{ teaser_description: 'Fluids!' }, { teaser_description: 'Feeding' }],
    },
  ]);
});

test('after a lost response the retry is identical, even though the first request published it', async () => {
  let arrived = false;
  function dropResponse() {
    arrived = true;
    throw createRequestError(0, 'No connection');
  }
  const { user, requests } = renderEditor(
    'UNPUBLISHED',
    dropResponse,
    () => arrived && { revision: 2, is_published: 'PUBLISHED' },
  );
  await user.type(await screen.findByLabelText('Title'), '!');
  await user.click(screen.getByText('Add speaker'));
  await user.type(screen.getAllByLabelText('Speaker name')[1], 'Dr B');
  await publish(user);
  await screen.findByText('No connection');
  const before = requests.length;
  fireEvent(window, new Event('visibilitychange'));
  await waitFor(() => expect(requests.length).toBeGreaterThan(before));
  await publish(user);
  await waitFor(() => expect(getEditRequests(requests)).toHaveLength(2));
  expect(getEditRequests(requests)[1]).toEqual(getEditRequests(requests)[0]);
});

test('a draft whose time has passed cannot be published', async () => {
  const today = {
    webinar_date: '12-03-2031',
    webinar_start_time: '07:00',
    webinar_end_time: '08:00',
  };
  const { user } = renderEditor('UNPUBLISHED', undefined, () => today);
  await user.click(await screen.findByText('Save & publish'));
  await screen.findByText('That time has passed');
  expect(screen.queryByText('Save changes?')).toBeNull();
});
