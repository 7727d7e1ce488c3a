import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/authoring';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import type { HostRequest } from '@vetportal/contract/host';
import { refusal, renderInHost } from '@vetportal/module-kit/testing';
import { chapter, course, menus, quiz } from '../testing/sample-course';
import CourseEditorPage from './CourseEditorPage';

const button = (text: string) => screen.getByText(text).closest('button') as HTMLElement;
const field = (label: string) => screen.getByLabelText(label);
const dataOf = ({ body }: HostRequest) =>
  JSON.parse((body as FormData).get('data') as string) as calls.AuthoredCourse;

test('a new course needs its required fields, keeps them after a failed save, then opens its curriculum', async () => {
  const create = jest.fn().mockRejectedValueOnce(refusal(0, 'The server cannot be reached.'));
  const { user, alerts } = renderInHost(<CourseEditorPage />, {
    answers: [
      [calls.courseMenus, menus],
      [calls.createCourse, create],
      [calls.readCourse, course],
      [readCurriculum, []],
    ],
  });
  await screen.findByText('Herd health');
  expect(screen.getByRole('tab', { name: 'Curriculum' })).toBeDisabled();
  expect(field('Basic Details')).toHaveValue(20);

  for (const label of ['Title', 'Description', 'Creator name']) await user.type(field(label), 'A');
  await user.selectOptions(field('Category'), 'Herd health');
  await user.selectOptions(field('Language'), 'English');
  await user.click(field('India'));
  expect(field('Basic Details')).toHaveValue(100);
  expect(field('Course Info')).toHaveValue(50);
  expect(button('Proceed to curriculum')).toBeDisabled();
  screen.getByText('Still needed: image.');

  await user.upload(field('Course image'), new File(['picture'], 'cow.jpg'));
  await user.click(button('Proceed to curriculum'));

  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Error while upload! The server cannot be reached.',
  );
  expect(alerts).toMatchObject([{ message: 'Something went wrong!' }]);
  expect(field('Title')).toHaveValue('A');

  const created = {};
  create.mockReturnValue(new Promise((resolve) => (created.resolve = resolve)));
  await user.click(button('Proceed to curriculum'));
  await screen.findByText('Uploading content. Please wait...');
  created.resolve(course);
  await screen.findByText('No chapters yet');
  screen.getByText('Create a new Course');
  expect(alerts.at(-1)).toMatchObject({ message: 'Course created successfully!' });
});

test('saving needs a change, and publishing needs a lesson in every chapter', async () => {
  const { user } = renderInHost(<CourseEditorPage />, {
    at: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, course],
      [readCurriculum, [chapter(1, quiz(10)), chapter(2)]],
    ],
  });
  await screen.findByText('Chapter 2 needs a lesson before publishing.');
  expect(button('Publish course')).toBeDisabled();

  await user.click(field('Philippines'));
  expect(button('Save edited data')).toBeEnabled();
  await user.click(field('Philippines'));
  expect(button('Save edited data')).toBeDisabled();
});

test("another admin's save is merged in, and their changes are listed before being overwritten", async () => {
  let saved = course;
  function edit(request: HostRequest) {
    const data = dataOf(request);
    if (data.revision !== saved.revision) throw refusal(409, 'Changed', {}, 'revision_conflict');
    saved = { ...saved, ...data, revision: saved.revision + 1 };
    return saved;
  }
  const { user } = renderInHost(<CourseEditorPage />, {
    at: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, () => saved],
      [calls.editCourse, edit],
      [readCurriculum, []],
    ],
  });
  await user.type(await screen.findByLabelText('Title'), '!');
  saved = { ...course, course_title: 'Udders', course_description: 'Theirs', revision: 2 };

  await user.click(button('Save edited data'));
  expect(await screen.findByLabelText('Their changes')).toHaveTextContent(
    'Title: UddersDescription: Theirs',
  );
  expect(saved.course_title).toBe('Udders');

  await user.click(button('Save edited data'));
  await waitFor(() => expect(button('Save edited data')).toBeDisabled());
  expect(saved).toMatchObject({ course_title: 'Mastitis!', course_description: 'Theirs' });
});

test('a failed edit shows an error and can be retried, and publishing asks for confirmation', async () => {
  const edit = jest.fn().mockRejectedValueOnce(refusal(500, 'Busy.')).mockResolvedValue(course);
  const { user, alerts, address, requests } = renderInHost(<CourseEditorPage />, {
    at: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, course],
      [calls.editCourse, edit],
      [calls.setCourseStatus, {}],
      [readCurriculum, [chapter(1, quiz(10))]],
    ],
  });
  await user.click(await screen.findByLabelText('Philippines'));
  screen.getByText('Edit course', { selector: 'h1' });
  await user.click(button('Save edited data'));
  await screen.findByText('Error while editing!');
  await user.click(button('Save edited data'));
  await waitFor(() => expect(alerts.at(-1).message).toBe('Course edited successfully!'));

  await user.click(button('Publish course'));
  screen.getByText('Do you want to publish the course?');
  await user.click(button('Yes'));
  await waitFor(() => expect(address()).toBe('/courses?tab=published'));
  const publishing = requests.find(({ url }) => url === calls.setCourseStatus.path);
  expect(publishing?.body).toMatchObject({ overall_revision: 1 });
});
