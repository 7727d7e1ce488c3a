import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/authoring';
import { readCurriculum } from '@vetportal/contract/authoring-curriculum';
import { creditRules } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import type { HostRequest } from '@vetportal/contract/host';
import { rolePermissions } from '@vetportal/contract/permissions';
import { assignCourseSpeaker, listSpeakers } from '@vetportal/contract/speakers';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { chapter, course, menus, quiz } from '../testing/sample-course';
import CourseEditorPage from './CourseEditorPage';

const getButton = (text: string) => screen.getByText(text).closest('button') as HTMLElement;
const getField = (label: string) => screen.getByLabelText(label);
const parseFormData = ({ body }: HostRequest) =>
  JSON.parse((body as FormData).get('data') as string) as calls.AuthoredCourse;

test('a new course needs its required fields, keeps them after a failed save, then opens its curriculum', async () => {
  const create = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(0, 'The server cannot be reached.'));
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
  expect(getField('Basic Details')).toHaveValue(20);

  for (const label of ['Title', 'Description', 'Creator name'])
    await user.type(getField(label), 'A');
  await user.selectOptions(getField('Category'), 'Herd health');
  await user.selectOptions(getField('Language'), 'English');
  await user.click(getField('India'));
  expect(getField('Basic Details')).toHaveValue(100);
  expect(getField('Course Info')).toHaveValue(50);
  expect(getButton('Proceed to curriculum')).toBeDisabled();
  screen.getByText('Still needed: image.');

  await user.upload(getField('Course image'), new File(['picture'], 'cow.jpg'));
  await user.click(getButton('Proceed to curriculum'));

  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Error while upload! The server cannot be reached.',
  );
  expect(alerts).toMatchObject([{ message: 'Something went wrong!' }]);
  expect(getField('Title')).toHaveValue('A');

  const deferred = {};
  create.mockReturnValue(new Promise((resolve) => (deferred.resolve = resolve)));
  await user.click(getButton('Proceed to curriculum'));
  await screen.findByText('Uploading content. Please wait...');
  deferred.resolve(course);
  await screen.findByText('No chapters yet');
  screen.getByText('Create a new Course');
  expect(alerts.at(-1)).toMatchObject({ message: 'Course created successfully!' });
});

test('saving needs a change, and publishing needs a lesson in every chapter', async () => {
  const { user } = renderInHost(<CourseEditorPage />, {
    initialUrl: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, course],
      [readCurriculum, [chapter(1, quiz(10)), chapter(2)]],
    ],
  });
  await screen.findByText('Chapter 2 needs a lesson before publishing.');
  expect(getButton('Publish course')).toBeDisabled();

  await user.click(getField('Philippines'));
  expect(getButton('Save edited data')).toBeEnabled();
  await user.click(getField('Philippines'));
  expect(getButton('Save edited data')).toBeDisabled();
});

test("another admin's save is merged in, and their changes are listed before being overwritten", async () => {
  let saved = course;
  function edit(request: HostRequest) {
    const data = parseFormData(request);
    if (data.revision !== saved.revision)
      throw createRequestError(409, 'Changed', {}, 'revision_conflict');
    saved = { ...saved, ...data, revision: saved.revision + 1 };
    return saved;
  }
  const { user } = renderInHost(<CourseEditorPage />, {
    initialUrl: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, () => saved],
      [calls.editCourse, edit],
      [readCurriculum, []],
    ],
  });
  await user.type(await screen.findByLabelText('Title'), '!');
  await user.click(getField('Shuffle questions and options'));
  const rules = { ...defaultRules, pass_mark: 70 };
  saved = { ...course, course_title: 'Udders', course_description: 'Theirs', rules, revision: 2 };

  await user.click(getButton('Save edited data'));
  expect(await screen.findByLabelText('Their changes')).toHaveTextContent(
    'Title: UddersDescription: TheirsPass mark: 70%',
  );
  expect(saved.course_title).toBe('Udders');

  await user.click(getButton('Save edited data'));
  await waitFor(() => expect(getButton('Save edited data')).toBeDisabled());
  expect(saved).toMatchObject({ course_title: 'Mastitis!', course_description: 'Theirs' });
  expect(saved.rules).toEqual({ ...rules, shuffle: true });
});

test.each([
  [
    'gets the stricter rules, apart from those that an admin set',
    { rules: { ...defaultRules, max_attempts: 5 } },
    { ...creditRules, shuffle: false, max_attempts: 5, retry_after_minutes: null },
  ],
  ['keeps its rules if it had credit already', { credit: 1 }, defaultRules],
])('a course whose credit is typed %s', async (_, changes, expected) => {
  const edit = jest.fn(parseFormData);
  const { user } = renderInHost(<CourseEditorPage />, {
    initialUrl: '/newCourse?id=7',
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, { ...course, ...changes }],
      [calls.editCourse, edit],
      [readCurriculum, []],
    ],
  });
  await user.dblClick(await screen.findByLabelText('Shuffle questions and options'));
  await user.type(getField('CPD credit'), '5');
  await user.clear(getField('CPD credit'));
  expect(getField('Require the evaluation')).not.toBeChecked();
  await user.type(getField('CPD credit'), '2');
  expect(Boolean(screen.queryByText(/stricter rules/))).toBe(expected !== defaultRules);

  await user.click(getButton('Save edited data'));
  await waitFor(() =>
    expect(edit).toHaveLastReturnedWith(expect.objectContaining({ credit: 2, rules: expected })),
  );
});

test('a failed edit shows an error and can be retried, and publishing asks for confirmation', async () => {
  const edit = jest
    .fn()
    .mockRejectedValueOnce(createRequestError(500, 'Busy.'))
    .mockResolvedValue(course);
  const { user, alerts, getUrl, requests } = renderInHost(<CourseEditorPage />, {
    initialUrl: '/newCourse?id=7',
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
  await user.click(getButton('Save edited data'));
  await screen.findByText('Error while editing!');
  await user.click(getButton('Save edited data'));
  await waitFor(() => expect(alerts.at(-1).message).toBe('Course edited successfully!'));

  await user.click(getButton('Publish course'));
  screen.getByText('Do you want to publish the course?');
  await user.click(getButton('Yes'));
  await waitFor(() => expect(getUrl()).toBe('/courses?tab=published'));
  const publishing = requests.find(({ url }) => url === calls.setCourseStatus.path);
  expect(publishing?.body).toMatchObject({ overall_revision: 1 });
});

function renderAsSpeaker(saved: calls.AuthoredCourse): void {
  renderInHost(<CourseEditorPage />, {
    initialUrl: `/?id=${saved.course_id}`,
    host: { permissions: rolePermissions.speaker },
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, saved],
      [readCurriculum, []],
    ],
  });
}

test('a speaker edits a draft, but is offered neither its countries nor publishing', async () => {
  renderAsSpeaker(course);
  expect(await screen.findByLabelText('Title')).toBeEnabled();
  expect(getField('India')).toBeDisabled();
  for (const text of ['Publish course', 'New category', 'Assigned speakers']) {
    expect(screen.queryByText(text)).toBeNull();
  }
});

test('a course that may not be changed says why', async () => {
  renderAsSpeaker({ ...course, read_only_reason: 'This has been published.' });
  expect(await screen.findByLabelText('Title')).toBeDisabled();
  expect(screen.getByText(/This has been published/)).toBeVisible();
  expect(screen.queryByText('Save edited data')).toBeNull();
});

test('an admin assigns a speaker', async () => {
  const assign = jest.fn().mockResolvedValue({ message: 'Assigned' });
  const { user } = renderInHost(<CourseEditorPage />, {
    initialUrl: `/?id=${course.course_id}`,
    answers: [
      [calls.courseMenus, menus],
      [calls.readCourse, course],
      [readCurriculum, []],
      [listSpeakers, [{ speaker_account_id: 9, name: '', email: 'guest@example.org' }]],
      [assignCourseSpeaker, assign],
    ],
  });
  await user.selectOptions(await screen.findByLabelText('Speaker to assign'), 'guest@example.org');
  await user.click(getButton('Assign'));
  expect(assign.mock.calls).toMatchObject([
    [{ body: { course_id: course.course_id, speaker_account_id: 9, assigned: true } }],
  ]);
});
