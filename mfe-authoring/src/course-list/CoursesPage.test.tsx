import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/authoring';
import { renderInHost } from '@vetportal/module-kit/testing';
import { course, menus } from '../testing/sample-course';
import CoursesPage from './CoursesPage';

const renderPage = (row: calls.AuthoredCourse, at?: string) =>
  renderInHost(<CoursesPage />, {
    initialUrl: at,
    answers: [
      [calls.courseMenus, menus],
      [calls.listCourses, { results: [row], count: 1 }],
      [calls.deleteCourse, null],
      [calls.setCourseStatus, {}],
    ],
  });

test('deleting an unpublished course first says how many vets lose their progress', async () => {
  const { user, alerts } = renderPage(course);
  await user.click(await screen.findByText('Delete'));
  expect(screen.getByRole('dialog')).toHaveTextContent('3 vets will lose their progress.');
  await user.click(screen.getByText('Yes'));
  await waitFor(() =>
    expect(alerts).toMatchObject([{ message: 'Course successfully deleted!', seconds: 5 }]),
  );
});

test('a published course can be unpublished, but not deleted', async () => {
  const { user, alerts } = renderPage(
    { ...course, is_published: 'PUBLISHED' },
    '/courses?tab=published',
  );
  await user.click(await screen.findByText('Unpublish course'));
  expect(screen.queryByText('Delete')).not.toBeInTheDocument();
  await user.click(screen.getByText('Yes'));
  await waitFor(() =>
    expect(alerts).toMatchObject([{ message: 'Course status successfully changed!' }]),
  );
});

test('an empty list starts on the published courses, with its search and filters', async () => {
  const { user } = renderInHost(<CoursesPage />, {
    answers: [[calls.listCourses, { results: [], count: 0 }]],
  });
  await screen.findByText('No courses found!');
  await screen.findByText(/^Failed to fetch filters/);
  expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('Published Course');
  screen.getByPlaceholderText('Search courses...');
  await user.click(screen.getByText('Filters'));
  for (const label of ['Show courses from', 'Category', 'Creator', 'Species']) {
    await screen.findByLabelText(label);
  }
});
