import { screen } from '@testing-library/react';
import * as calls from '@vetportal/contract/authoring';
import { renderInHost } from '@vetportal/module-kit/testing';
import { course, menus } from '../testing/sample-course';
import CoursesPage from './CoursesPage';

const showing = (row: calls.AuthoredCourse, at?: string) =>
  renderInHost(<CoursesPage />, {
    at,
    answers: [
      [calls.courseMenus, menus],
      [calls.listCourses, { results: [row], count: 1 }],
    ],
  });

test('deleting an unpublished course first says how many vets lose their progress', async () => {
  const { user } = showing(course);
  await user.click(await screen.findByText('Delete'));
  expect(screen.getByRole('dialog')).toHaveTextContent('3 vets will lose their progress.');
});

test('a published course can be unpublished, but not deleted', async () => {
  showing({ ...course, is_published: 'PUBLISHED' }, '/courses?tab=published');
  await screen.findByText('Unpublish course');
  expect(screen.queryByText('Delete')).not.toBeInTheDocument();
});
