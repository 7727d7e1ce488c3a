import { screen, waitFor } from '@testing-library/react';
import * as calls from '@vetportal/contract/authoring-curriculum';
import * as quizCalls from '@vetportal/contract/authoring-quiz';
import type { HostRequest } from '@vetportal/contract/host';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import { chapter, course, question, quiz } from '../testing/sample-course';
import CurriculumTab from './CurriculumTab';

const { editQuestion, saveQuiz } = quizCalls;
const createConflictError = () =>
  createRequestError(409, 'Another admin changed this.', {}, 'revision_conflict');
const getLessonOrder = () =>
  screen.getAllByLabelText(/^Reorder Test/).map((handle) => handle.getAttribute('aria-label'));
const getFormPart = ({ body }: HostRequest, name: string) => (body as FormData).get(name) as string;

test('an arrow key moves a lesson immediately, and a failed move is undone', async () => {
  const pendingMove: { reject?: (error: Error) => void } = {};
  const { user, alerts, requests } = renderInHost(<CurriculumTab course={course} />, {
    answers: [
      [calls.readCurriculum, [chapter(1, quiz(10), quiz(11))]],
      [calls.moveLesson, () => new Promise((_, reject) => (pendingMove.reject = reject))],
    ],
  });
  (await screen.findByLabelText('Reorder Test 10')).focus();

  await user.keyboard('{ArrowDown}');
  expect(getLessonOrder()).toEqual(['Reorder Test 11', 'Reorder Test 10']);
  screen.getByText('Test 10 is now 2 of 2');
  expect(requests.at(-1)?.body).toMatchObject({
    course_level2_id: 10,
    sequence_id: 2,
    seen_order: [10, 11],
  });

  pendingMove.reject?.(createRequestError(0, 'The server cannot be reached.'));
  await waitFor(() => expect(getLessonOrder()).toEqual(['Reorder Test 10', 'Reorder Test 11']));
  expect(alerts).toMatchObject([{ severity: 'error' }]);
});

test('a new quiz needs a correct option, and is saved in one call with its pictures', async () => {
  const { user, requests, alerts } = renderInHost(<CurriculumTab course={course} />, {
    answers: [
      [calls.readCurriculum, [chapter(1)]],
      [saveQuiz, []],
    ],
  });
  await user.click(await screen.findByText('Add quiz'));
  for (const label of ['Quiz name', 'Option 1', 'Option 2']) {
    await user.type(screen.getByLabelText(label), 'A');
  }
  await user.click(screen.getByLabelText('Add an image to option 2'));
  await user.upload(screen.getByLabelText('Image for option 2'), new File(['x'], 'film.png'));
  await user.type(screen.getByLabelText('Question'), 'Q{Enter}R');
  await user.type(screen.getByLabelText(/^Explanation/), 'E');
  await user.type(screen.getByLabelText('Option 1'), '{Enter}');
  await screen.findByText('Mark at least one option as correct');

  await user.click(screen.getByLabelText('Option 2 is correct'));
  await user.type(screen.getByLabelText(/^Questions in each attempt/), '1');
  await user.click(screen.getByLabelText('Move option 1 down'));
  expect(screen.getByLabelText('Move option 2 down')).toHaveFocus();
  await user.click(screen.getByText('Save quiz'));
  await waitFor(() => expect(screen.queryByRole('dialog')).not.toBeInTheDocument());

  const [sent, ...others] = requests.filter(({ url }) => url === saveQuiz.path);
  const { data } = saveQuiz.body.cast({ data: sent && getFormPart(sent, 'data') });
  const option = data.questions[0]?.quiz_options[0];
  expect([others, data.draw]).toEqual([[], 1]);
  expect(alerts).toMatchObject([{ message: 'Quiz created successfully!' }]);
  expect(data.questions[0]).toMatchObject({ question: 'Q\nR', explanation: 'E' });
  expect(option?.correct_option).toBe(true);
  expect(sent && getFormPart(sent, option?.image ?? '')).toBe('upload:film.png');
});

test('a picture that the server rejects shows an error at its option, until it is replaced', async () => {
  function rejectPicture(request: HostRequest): never {
    const { data } = saveQuiz.body.cast({ data: getFormPart(request, 'data') });
    const name = data.questions[0]?.quiz_options[1]?.image ?? '';
    throw createRequestError(400, 'The picture is cut off.', { [name]: 'The picture is cut off.' });
  }
  const { user } = renderInHost(<CurriculumTab course={course} />, {
    answers: [
      [calls.readCurriculum, [chapter(1)]],
      [saveQuiz, rejectPicture],
    ],
  });
  await user.click(await screen.findByText('Add quiz'));
  for (const label of ['Quiz name', 'Question', 'Option 1', 'Option 2']) {
    await user.type(screen.getByLabelText(label), 'A');
  }
  await user.click(screen.getByLabelText('Option 1 is correct'));
  await user.click(screen.getByLabelText('Add an image to option 2'));
  const picker = screen.getByLabelText('Image for option 2');
  await user.upload(picker, new File(['x'], 'cut.png'));
  await user.click(screen.getByText('Save quiz'));

  await waitFor(() => expect(picker).toHaveAccessibleDescription('The picture is cut off.'));
  await user.upload(picker, new File(['xy'], 'whole.png'));
  await waitFor(() => expect(picker).toBeValid());
});

test('Cancel in Add quiz asks before discarding what was typed', async () => {
  const { user } = renderInHost(<CurriculumTab course={course} />, {
    answers: [[calls.readCurriculum, [chapter(1)]]],
  });
  await user.click(await screen.findByText('Add quiz'));
  await user.type(screen.getByLabelText('Option 1'), 'A');
  await user.click(screen.getByText('Cancel'));
  await user.click(await screen.findByText('No'));
  expect(screen.getByLabelText('Option 1')).toHaveValue('A');
});

test('a new lesson needs a file', async () => {
  const { user, requests } = renderInHost(<CurriculumTab course={course} />, {
    answers: [[calls.readCurriculum, [chapter(1)]]],
  });
  await user.click(await screen.findByText('Add lesson'));
  await user.type(screen.getByLabelText('Lesson name'), 'A{Enter}');
  await screen.findByText('A lesson needs a file');
  expect(requests.filter(({ url }) => url === calls.saveLesson.path)).toEqual([]);
});

test('a chapter that has gained a lesson is deleted only after a second confirmation', async () => {
  let saved = chapter(1, quiz(10));
  const sent: string[] = [];
  function remove({ url }: HostRequest) {
    sent.push(url.replace(/.*\?/, ''));
    if (sent.length > 1) return [];
    throw createConflictError();
  }
  const { user } = renderInHost(<CurriculumTab course={course} />, {
    answers: [
      [calls.readCurriculum, () => [saved]],
      [calls.deleteChapter, remove],
    ],
  });
  await user.click(await screen.findByLabelText('Actions for Part 1'));
  await user.click(await screen.findByText('Delete'));
  saved = { ...chapter(1, quiz(10), quiz(11)), overall_revision: 2 };
  await user.click(screen.getByText('Yes'));
  await screen.findByText('Another admin changed this.');
  await screen.findByText(/and its 2 lessons/);

  await user.click(screen.getByText('Yes'));
  await waitFor(() => expect(sent).toEqual(['overall_revision=1', 'overall_revision=2']));
});

describe('when another admin has edited the quiz meanwhile', () => {
  async function saveAfterOtherEdit(otherAdminsEdit: Partial<calls.AuthoredLesson>) {
    let saved = quiz(10);
    const accepted: string[] = [];
    function edit(request: HostRequest) {
      if (Number(getFormPart(request, 'revision')) !== saved.revision) throw createConflictError();
      accepted.push(getFormPart(request, 'question'));
      return [];
    }
    const { user } = renderInHost(<CurriculumTab course={course} />, {
      answers: [
        [calls.readCurriculum, () => [chapter(1, saved)]],
        [editQuestion, edit],
      ],
    });
    await user.click(await screen.findByLabelText('Edit Test 10'));
    await user.click(screen.getByLabelText('Edit question 1'));
    saved = quiz(10, { ...otherAdminsEdit, revision: 2 });
    await user.type(screen.getByLabelText('Question'), '?');
    await user.click(screen.getByText('Save question'));
    return { user, accepted };
  }

  test('a change elsewhere in the quiz does not block saving a question', async () => {
    const { accepted } = await saveAfterOtherEdit({ content_name: 'Renamed' });
    await screen.findByText('Renamed', { selector: 'strong' });
    expect(accepted).toEqual(['Which test??']);
  });

  test('a change to the same question is shown before it can be replaced', async () => {
    const { user, accepted } = await saveAfterOtherEdit({
      questions: [{ ...question, question: 'Theirs' }],
    });
    expect(await screen.findByLabelText('Their changes')).toHaveTextContent('Question: Theirs');
    expect(accepted).toEqual([]);

    await user.click(screen.getByText('Save question'));
    await waitFor(() => expect(accepted).toEqual(['Which test??']));
  });
});

describe('each change shows its own success message', () => {
  const extraOption = { ...question.quiz_options[1], quiz_details_id: 42, answer_option: 'SCC' };
  const questions = [
    { ...question, quiz_options: [...question.quiz_options, extraOption] },
    { ...question, quiz_id: 31 },
  ];
  const pdfLesson = quiz(11, { file_type: 'Reading Material', sas_file_path: '/files/a.pdf' });
  const curriculum = [chapter(1, quiz(10, { questions }), pdfLesson)];

  // A string step clicks the element with that text or label. A [label, value] step fills in a
  // field.
  const getQuizSteps = (...steps) => ['Edit Test 10', ...steps];
  const getDeleteSteps = (rowName) => [
    `Actions for ${rowName}`,
    'Delete',
    'Confirm delete?',
    'Yes',
  ];
  const video = new File(['film'], 'gel.mp4');

  test.each([
    ['Chapter created', calls.saveChapter, ['Add chapter', ['Chapter name', 'A{Enter}']]],
    ['Chapter edited', calls.saveChapter, ['Edit Part 1', ['Chapter name', 'A{Enter}']]],
    ['Chapter deleted', calls.deleteChapter, getDeleteSteps('Part 1')],
    ['Lesson created', calls.saveLesson, ['Add lesson', ['Lesson file', video], 'Save']],
    ['Lesson edited', calls.saveLesson, ['Edit Test 11', ['Lesson name', 'A{Enter}']]],
    ['Lesson deleted', calls.deleteLesson, getDeleteSteps('Test 11')],
    ['Quiz name changed', quizCalls.renameQuiz, getQuizSteps('Rename', ['Quiz name', 'A{Enter}'])],
    [
      'Question name changed',
      editQuestion,
      getQuizSteps('Edit question 1', ['Question', 'A'], 'Save question'),
    ],
    [
      'Question added',
      quizCalls.addQuestion,
      getQuizSteps('Add question', ['Question', 'Q'], ['Option 1', 'A'], 'Option 1 is correct', [
        'Option 2',
        'B{Enter}',
      ]),
    ],
    ['Question deleted', quizCalls.deleteQuestion, getQuizSteps('Delete question 2', 'Yes')],
    ['Option added', quizCalls.addOption, getQuizSteps('Add option', ['New option', 'A{Enter}'])],
    ['Option deleted', quizCalls.deleteOption, getQuizSteps('Delete option SCC', 'Yes')],
  ])('%s successfully!', async (change, call, steps) => {
    const { user, alerts } = renderInHost(<CurriculumTab course={course} />, {
      answers: [
        [calls.readCurriculum, curriculum],
        [call, curriculum],
      ],
    });
    for (const step of steps) {
      const [name, input] = [step].flat();
      const target = await waitFor(
        () =>
          screen.queryByLabelText(name, { selector: 'button, input' }) ??
          screen.getAllByText(name)[0],
      );
      if (input instanceof File) await user.upload(target, input);
      else await (input ? user.type(target, input) : user.click(target));
    }
    await waitFor(() =>
      expect(alerts).toMatchObject([{ message: `${change} successfully!`, seconds: 5 }]),
    );
  });
});
