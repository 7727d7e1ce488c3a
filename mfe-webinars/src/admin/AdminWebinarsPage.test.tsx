import { fireEvent, screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/webinars-admin';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { createSampleWebinar } from '../sample-webinar';
import AdminWebinarsPage from './AdminWebinarsPage';

const pastWebinar = createSampleWebinar('20:00', {
  is_published: 'PUBLISHED',
  enrollment_ratio: '3/10',
});

const renderPage = (results, at) =>
  renderInHost(<AdminWebinarsPage />, {
    initialUrl: at,
    answers: [
      [calls.listAdminWebinars, { results, count: results.length * 11 }],
      [calls.uploadRecording, { message: 'File uploaded.' }],
      [calls.deleteWebinar, { message: 'Deleted' }],
    ],
  });

async function chooseAction(user, action) {
  await user.click(await screen.findByLabelText('Actions for Canine parvovirus'));
  await user.click(await screen.findByText(action));
}

test('an empty list links to the new webinar form', async () => {
  renderPage([]);
  await screen.findByText('No webinars');
  expect(screen.getByText('New Webinar').closest('a')).toHaveAttribute('href', '/createWebinar');
});

test('a recording can be uploaded for a past webinar', async () => {
  const { user, alerts } = renderPage([pastWebinar]);
  await chooseAction(user, 'Upload webinar recording');
  for (const text of [
    'Upload/Replace the webinar recording here',
    'No webinar recording found. Please upload a recording for this webinar.',
    'Drop your file here',
    'or Browse',
    'Only video files are accepted',
  ]) {
    await screen.findByText(text);
  }
  expect(screen.getByText('Upload').closest('button')).toBeDisabled();

  await user.upload(screen.getByLabelText('Recording'), new File(['film'], 'talk.mov'));
  screen.getByText('Selected file');
  screen.getByText('Drop your new file here');
  await user.click(screen.getByText('Upload'));
  await waitFor(() => expect(alerts).toMatchObject([{ message: 'File uploaded.' }]));
});

test('a card shows its enrolment ratio; deleting it asks for confirmation and returns to page 1', async () => {
  const { user, getUrl } = renderPage([pastWebinar], '/webinar?page=2');
  expect((await screen.findByText('Enrollment ratio')).parentElement).toHaveTextContent('3/10');
  await chooseAction(user, 'Delete');
  await screen.findByText('Do you want to delete the webinar?');
  await user.click(screen.getByText('Yes'));
  await waitFor(() => expect(getUrl()).toBe('/webinar'));
});

test("Correct details merges unsaved input with another admin's link, even after the card leaves the list", async () => {
  const original = createSampleWebinar('18:50', {
    is_published: 'PUBLISHED',
    webinar_link: 'https://meet.example/a',
    enrolled_count: 3,
  });
  let saved = original;
  function handleCorrection({ body }) {
    if (saved !== original)
      return { message: `Saved ${body.revision} ${body.webinar_link} ${body.webinar_start_time}` };
    saved = { ...original, revision: 2, webinar_link: 'https://meet.example/b' };
    throw createRequestError(409, 'Changed', undefined, 'revision_conflict');
  }
  const { user, alerts } = renderInHost(<AdminWebinarsPage />, {
    answers: [
      [
        calls.listAdminWebinars,
        () => (saved === original ? { results: [original], count: 1 } : { results: [], count: 0 }),
      ],
      [calls.readAdminWebinar, () => saved],
      [calls.correctWebinar, handleCorrection],
    ],
  });
  await chooseAction(user, 'Correct details');
  const setStartTime = async (value) =>
    fireEvent.change(await screen.findByLabelText('Start time'), { target: { value } });
  await setStartTime('20:00');
  await screen.findByText(/the attendance so far is erased/);
  await setStartTime('19:05');
  await screen.findByText(/still count as having joined/);

  await user.click(screen.getByText('Save'));
  expect(await screen.findByLabelText('Their changes')).toHaveTextContent('meet.example/b');
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(alerts.at(-1).message).toBe('Saved 2 https://meet.example/b 19:05'));
});
