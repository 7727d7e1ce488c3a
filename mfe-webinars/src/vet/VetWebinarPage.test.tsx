import { act, render, screen, waitFor, within } from '@testing-library/react';
import { evaluationQuestionLabels } from '@vetportal/contract/evaluation-questions';
import { readWebinarEvaluation, submitWebinarEvaluation } from '@vetportal/contract/evaluations';
import * as calls from '@vetportal/contract/webinars';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { createSampleWebinar } from '../sample-webinar';
import { WebinarTime } from '../schedule/WebinarTime';
import { refreshInterval } from '../schedule/refresh-interval';
import VetWebinarPage from './VetWebinarPage';
import VetWebinarsPage from './VetWebinarsPage';

const link = { webinar_link: 'https://meet.example/parvo' };
const renderPage = (webinar, ...responses) =>
  renderInHost(<VetWebinarPage />, {
    initialUrl: '/webinarVetDetail?id=7',
    answers: [...responses, [calls.readVetWebinar, webinar], [calls.joinWebinar, link]],
  });
const findButton = (name) => screen.findByRole('button', { name });

test('a webinar shows its weekday, time and length once', () => {
  const { container } = render(<WebinarTime webinar={createSampleWebinar('09:00')} />);
  expect(container).toHaveTextContent(/^(Fri 14|Sat 15)-Mar-2031, .*18:45 UTC\)?1 h$/);
});

test("Join opens by the server's clock while the page is open, and gives a link to tap", async () => {
  const { user, requests } = renderPage(createSampleWebinar('18:29:30'));
  expect(await findButton('Join')).toBeDisabled();

  const now = Date.now;
  const dateSpy = jest.spyOn(Date, 'now').mockImplementation(() => now() + 30_000);
  await waitFor(() => expect(screen.getByRole('button', { name: 'Join' })).toBeEnabled(), {
    timeout: 5000,
  });
  await user.click(await findButton('Join'));

  const meeting = await screen.findByRole('link', { name: 'Open the meeting' });
  expect(meeting).toHaveAttribute('href', link.webinar_link);
  expect(requests).toHaveLength(2);
  dateSpy.mockRestore();
});

test.each([
  ['20:14', true],
  ['20:15', false],
])('at %s, a vet who joined still has the link: %s', async (time, hasLink) => {
  renderPage(createSampleWebinar(time, { joined: 'Y', attended: 'Y' }));
  await findButton('Download certificate');
  await waitFor(() => expect(Boolean(screen.queryByText('Open the meeting'))).toBe(hasLink));
});

test('an open page polls only the revision, and loads the new time and link after a correction', async () => {
  const timers = jest.spyOn(globalThis, 'setInterval');
  let [webinar, meeting] = [createSampleWebinar('18:50'), link];
  const { user, requests } = renderPage(
    () => webinar,
    [calls.joinWebinar, () => meeting],
    [calls.listWebinarRevisions, () => [{ webinar_id: 7, revision: webinar.revision }]],
  );
  await user.click(await findButton('Join'));
  await screen.findByText('Open the meeting');
  const [tick] = timers.mock.calls.find(([, delay]) => delay === refreshInterval);
  timers.mockRestore();
  await act(async () => tick());
  expect(requests.slice(2)).toMatchObject([{ url: calls.listWebinarRevisions.path }]);

  webinar = { ...webinar, revision: 2, joined: 'Y', starts_at: '2031-03-14T18:55:00Z' };
  meeting = { webinar_link: 'https://meet.example/new' };
  await act(async () => tick());
  await screen.findByText(/18:55.*UTC/);
  expect(await screen.findByRole('link', { name: 'Open the meeting' })).toHaveAttribute(
    'href',
    meeting.webinar_link,
  );
  expect(requests.at(-1).body).toEqual({ webinar_id: 7, only_if_joined: true });
});

test('a past webinar has no Enroll button, and says that it has no video yet', async () => {
  renderPage(createSampleWebinar('19:45', { register: 'N' }));
  await screen.findByText('No video present for this webinar yet');
  expect(screen.getAllByRole('button').map((each) => each.textContent.trim())).toEqual([
    'Back',
    'Post a query',
  ]);
});

test('a vet can still ask when no module provides the query form', async () => {
  const { user } = renderPage(createSampleWebinar('19:45'));
  await user.click(await findButton('Post a query'));
  const link = (await screen.findByText('Go to the query page')).closest('a');
  expect(link).toHaveAttribute('href', '/postQuery');
});

test('enrolling too late gives a warning', async () => {
  const rejectAsClosed = () =>
    Promise.reject(createRequestError(403, calls.enrolmentClosedMessage));
  const webinar = createSampleWebinar('17:00', { register: 'N', disable_enrollment: 'Y' });
  const { user, alerts } = renderPage(webinar, [calls.registerForWebinar, rejectAsClosed]);
  await user.click(await findButton('Enroll'));
  await waitFor(() =>
    expect(alerts).toEqual([{ severity: 'warning', message: 'Enrollment window closed' }]),
  );
});

test('without a webinar id in the URL, the page redirects to the list', async () => {
  const { getUrl } = renderInHost(<VetWebinarPage />, {
    initialUrl: '/webinarVetDetail',
  });
  await waitFor(() => expect(getUrl()).toBe('/webinars'));
});

test('each tab of the list has its own empty state, and the filters accept a custom range', async () => {
  const { user } = renderInHost(<VetWebinarsPage />, {
    answers: [[calls.listVetWebinars, { results: [], count: 0 }]],
  });
  await screen.findByText('Coming soon!');
  await user.click(screen.getByText('Registered'));
  await screen.findByText('No registered webinars found!');
  await user.click(screen.getByText('Past'));
  await screen.findByText('No past webinars found!');

  screen.getByPlaceholderText('Search webinars,authors...');
  await user.click(screen.getByText('Filters'));
  await user.selectOptions(await screen.findByLabelText('Show webinars from'), 'Custom range…');
  expect(await screen.findByText('Select custom date range')).toBeInTheDocument();
});

test('an evaluation keeps its answers when a speaker is replaced, then gives the certificate', async () => {
  let [speakers, evaluated] = [['Dr Rao', 'Dr Old'], false];
  const sent = [];
  const submit = ({ body }) => {
    if (sent.push(body) > 1) evaluated = true;
    if (evaluated) return { message: 'Thank you' };
    speakers = ['Dr New', 'Dr Rao'];
    throw createRequestError(409, 'The speakers have changed.');
  };
  const { user } = renderPage(
    () => createSampleWebinar('21:00', { attended: 'Y', evaluation_required: true, evaluated }),
    [readWebinarEvaluation, () => ({ evaluated, speakers })],
    [submitWebinarEvaluation, submit],
  );
  const rate = async (label, meaning) =>
    user.click(
      within((await screen.findByText(label)).closest('[role=group]'))
        .getByText(meaning)
        .closest('label'),
    );

  await user.click(await screen.findByText('Evaluate to get your certificate'));
  for (const label of [...Object.values(evaluationQuestionLabels), 'Teaching by Dr Old'])
    await rate(label, 'Good');
  await user.click(screen.getByText('Send evaluation'));
  await screen.findByText('Choose a rating from 1 to 5');
  await rate('Teaching by Dr Rao', 'Excellent');
  await user.click(screen.getByText('Send evaluation'));
  await screen.findByText('The speakers have changed.');
  await rate('Teaching by Dr New', 'Fair');
  await user.click(screen.getByText('Send evaluation'));

  await screen.findByText('Download certificate');
  expect(sent[1]).toMatchObject({
    overall: 3,
    speakers: [
      { speaker_name: 'Dr New', score: 2 },
      { speaker_name: 'Dr Rao', score: 5 },
    ],
  });
});
