import { screen, waitFor } from '@testing-library/react';
import { listAnnouncementCourses } from '@vetportal/contract/announcements';
import { renderInHost } from '@vetportal/module-kit/testing';
import { AnnouncementDialog } from './AnnouncementDialog';

const renderDialog = (answer) =>
  renderInHost(<AnnouncementDialog onClose={() => {}} />, {
    answers: [[listAnnouncementCourses, answer]],
  });
const rabies = { course_id: 1, course_title: 'Rabies' };
const newest = Array.from({ length: 50 }, (_, n) => ({ ...rabies, course_id: 10 + n }));
const ticks = { course_id: 2, course_title: 'Ticks' };

test('a few courses need no search', async () => {
  renderDialog([rabies]);
  await screen.findByRole('option', { name: /Rabies/ });
  expect(screen.queryByLabelText('Find a course')).toBeNull();
});

test('an older course is found by searching, and stays chosen after the search is cleared', async () => {
  const { user } = renderDialog(({ url }) => (url.includes('search=tic') ? [ticks] : newest));
  await user.type(await screen.findByLabelText('Find a course'), 'tic{Enter}');
  await screen.findByText('1 course found. Choose under “Send to”.');
  expect(screen.queryByText('Subject is required')).toBeNull();
  await user.selectOptions(screen.getByLabelText('Send to'), '2');
  await user.clear(screen.getByLabelText('Find a course'));
  await waitFor(() => expect(screen.getAllByRole('option')).toHaveLength(52));
  expect(screen.getByLabelText('Send to')).toHaveDisplayValue('Those who have not finished Ticks');
  expect(screen.getByLabelText('Send to')).toHaveAccessibleDescription('Course: Ticks');
});
