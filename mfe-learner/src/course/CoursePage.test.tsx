import { act, cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { defaultRules } from '@vetportal/contract/course-rules';
import * as calls from '@vetportal/contract/learning';
import { createRequestError, renderInHost } from '@vetportal/module-kit/testing';
import CatalogPage from '../catalog/CatalogPage';
import CoursePage from './CoursePage';

const course = {
  course_id: 7,
  video_renditions: [],
  course_title: 'Mastitis control',
  outcomes: [],
  outline: [],
  speaker: [{ speaker_name: 'Dr Menon' }, { speaker_name: 'Dr Rao' }],
  duration_seconds: 900,
  lesson_count: 2,
  course_completion: 0,
  certificate_outlook: { missing_details: [], waiting: null },
  rules: defaultRules,
};
const video = {
  course_level2_id: 11,
  content_name: 'The gel test',
  file_type: 'Video',
  duration: '120 sec',
  sas_file_path: '/files/gel.mp4',
  renditions: [],
  file_id: 'gel.mp4',
  position: 0,
  required_seconds: 0,
  played: [],
};
const quiz = {
  course_level2_id: 12,
  content_name: 'Final quiz',
  file_type: 'Quiz',
  renditions: [],
  duration: '600 sec',
  quiz_count: 2,
};
const chapter = (id, lessons, overrides) => ({
  course_level1_id: id,
  sequence_id: id,
  content_name: `Part ${id}`,
  lessons,
  ...overrides,
});
const question = (id, single_select, ...options) => ({
  quiz_id: id,
  revision: 1,
  question: `Question ${id}?`,
  single_select,
  quiz_options: options.map((answer_option, index) => ({
    quiz_details_id: id * 10 + index,
    answer_option,
  })),
});
const questions = [question(1, true, 'Gel', 'Foam'), question(2, false, 'Dip', 'Feed')];
const withNextRevision = (...edited) => edited.map((each) => ({ ...each, revision: 2 }));

afterEach(() => localStorage.clear());

const refocusBrowserTab = () =>
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));

function renderPage(search, answers, host) {
  const defaultResponses = [
    [calls.describeCourse, course],
    [calls.viewCourse, [chapter(1, [video]), chapter(2, [quiz])]],
    [calls.viewQuiz, questions],
    [calls.completeLesson, {}],
    [calls.savePosition, null],
  ];
  const page = renderInHost(<CoursePage />, {
    initialUrl: `/course/7${search}`,
    path: '/course/:id',
    answers: [...answers, ...defaultResponses],
    host,
  });
  const press = async (name) =>
    page.user.click(await screen.findByText(name, { selector: 'button *' }));
  const getSentBodies = (call) =>
    page.requests.filter(({ url }) => url === call.path).map((r) => r.body);
  return { ...page, press, getSentBodies };
}

/** A mock handler that returns (or throws) each response in order, then repeats the last. */
function respondInSequence(...responses) {
  return () => {
    const response = responses.length > 1 ? responses.shift() : responses[0];
    if (response instanceof Error) throw response;
    return response;
  };
}

test('enrolling replaces the introduction with the chapters, the later ones locked', async () => {
  const chapters = [chapter(1, [video]), chapter(2, [quiz], { locked: true })];
  const { press } = renderPage('', [
    [calls.viewCourse, respondInSequence({ data: course }, chapters)],
    [calls.enrolInCourse, { message: 'You are enrolled' }],
  ]);
  await screen.findByText('Dr Menon, Dr Rao');
  await press('Enroll');

  await screen.findByText('Please complete previous chapters to unlock');
  expect(screen.getByText('Final quiz').closest('button')).toBeDisabled();
  expect(screen.queryByText('Rate this Course')).toBeNull();
});

test('a vet reads the rules before enrolling, and then what is left to do', async () => {
  const strict = {
    ...course,
    has_recordings: true,
    has_quizzes: true,
    rules: {
      ...defaultRules,
      watch_share: 90,
      pass_mark: 70,
      max_attempts: 3,
      evaluation_required: true,
    },
    certificate_outlook: { licence_required: true, missing_details: ['licence_expiry'] },
  };
  const begun = { ...video, required_seconds: 108, played: [[0, 40]] };
  const playedEnough = { ...begun, course_level2_id: 13, played: [[0, 115]] };
  const { press } = renderPage('', [
    [calls.describeCourse, strict],
    [
      calls.viewCourse,
      respondInSequence({ data: strict }, [chapter(1, [begun, playedEnough, quiz])]),
    ],
    [calls.enrolInCourse, { message: 'You are enrolled' }],
  ]);
  expect(await screen.findByLabelText('Rules')).toHaveTextContent(
    /Play at least 90%.*Score 70%.*3 attempts.*Evaluate.*registration number/,
  );
  await press('Enroll');
  const steps = within(await screen.findByLabelText('Left to do')).getAllByRole('listitem');
  expect(steps.map((step) => step.textContent.trim())).toEqual([
    'Play 1 min 8 sec of 1 recording',
    'Pass 1 quiz with 70% or above',
    'Evaluate the course',
    'Give your licence expiry date',
  ]);
});

test('Continue resumes a video, and closing it saves the new position', async () => {
  const { press, getSentBodies, user, getUrl } = renderPage('', [
    [calls.viewCourse, [chapter(1, [{ ...video, position: 65, continue_here: true }])]],
  ]);
  await screen.findByText('You stopped at 1 min 5 sec');
  await press('Continue');

  const player = await screen.findByLabelText('The gel test', { selector: 'video' });
  fireEvent.loadedMetadata(player);
  expect(player.currentTime).toBe(65);
  fireEvent.timeUpdate(player, { target: { currentTime: 68.4 } });
  await user.click(screen.getByLabelText('Close'));

  await waitFor(() => expect(getSentBodies(calls.savePosition)).toMatchObject([{ position: 68 }]));
  expect(getUrl()).toBe('/course/7');
});

async function playUntil(currentTime, ...ranges) {
  const player = await screen.findByLabelText('The gel test', { selector: 'video' });
  const played = { length: ranges.length, start: (i) => ranges[i][0], end: (i) => ranges[i][1] };
  Object.defineProperties(player, { played: { value: played }, duration: { value: 117.2 } });
  fireEvent.loadedMetadata(player);
  fireEvent.pause(player, { target: { currentTime } });
}

test('played time survives a failed save and a reload, and completion shows once confirmed', async () => {
  const unfinished = { ...video, required_seconds: 60, played: [[0, 20]] };
  const completed = { ...video, completion_status: true };
  let lesson = unfinished;
  const view = [calls.viewCourse, () => [chapter(1, [lesson])]];

  const offline = respondInSequence(createRequestError(0, 'You are offline.'));
  renderPage('?lesson=11', [view, [calls.savePosition, offline]]);
  await playUntil(60.2, [10, 29.8], [50, 60.2]);
  await screen.findByText(/You are offline./);
  expect(screen.getByLabelText('Played time')).toHaveTextContent(
    'Played 40 sec of the 1 min neededSkipped: 0:30 to 0:50.',
  );
  cleanup();

  function confirm() {
    lesson = completed;
    return { played: [], completion_status: true };
  }
  const { getSentBodies } = renderPage('?lesson=11', [view, [calls.viewPlayedTime, confirm]]);
  await playUntil(117.2, [100, 117.2]);
  await screen.findByText('Lesson completed');
  expect(getSentBodies(calls.savePosition)).toMatchObject([
    {
      played: [
        [20, 30],
        [50, 60],
        [100, 120],
      ],
    },
  ]);
});

test('the meter shows a share that was raised while the recording played', async () => {
  let lesson = { ...video, required_seconds: 60 };
  function credit() {
    lesson = { ...lesson, required_seconds: 108, played: [[0, 70]] };
    return { played: lesson.played, completion_status: false };
  }
  renderPage('?lesson=11', [
    [calls.viewCourse, () => [chapter(1, [lesson])]],
    [calls.viewPlayedTime, credit],
  ]);
  await playUntil(70, [0, 70]);
  await screen.findByText(/of the 1 min 48 sec needed/);
});

test('a failed completion shows an error, and retrying it unlocks the next lesson', async () => {
  const chapters = (locked) => [chapter(1, [video]), chapter(2, [quiz], { locked })];
  const { press, getUrl } = renderPage('?lesson=11', [
    [calls.viewCourse, respondInSequence(chapters(true), chapters(false))],
    [calls.completeLesson, respondInSequence(createRequestError(0, 'You are offline.'), {})],
  ]);
  await screen.findByText(/Your progress was not saved. You are offline./);
  const next = screen.getByText('Next lesson').closest('button');
  expect(next).toBeDisabled();

  await press('Retry');
  await waitFor(() => expect(next).toBeEnabled());
  await press('Next lesson');
  expect(getUrl()).toBe('/course/7?lesson=12');
});

test('a quiz needs every answer, survives a failed submit, and marks each question', async () => {
  const failed = { passed: false, grade: 50, question_id: [2], course_completion: 50 };
  const { press, getSentBodies, user } = renderPage('?lesson=12', [
    [calls.submitQuiz, respondInSequence(createRequestError(0, 'You are offline.'), failed)],
  ]);
  await waitFor(() => expect(screen.getByText('Start Quiz').closest('button')).toBeEnabled());
  await press('Start Quiz');
  await user.click(screen.getByLabelText('Gel'));
  await press('Submit the quiz');
  screen.getByText('Please answer all questions');

  await user.click(screen.getByLabelText('Dip'));
  screen.getByText('Questions answered - 2/2');
  await press('Submit the quiz');
  await screen.findByText('You are offline.');
  await press('Submit the quiz');

  await screen.findByText('50.00%');
  const data = [
    { question_id: 1, answer_id: [10] },
    { question_id: 2, answer_id: [20] },
  ];
  expect(getSentBodies(calls.submitQuiz)).toEqual(
    Array(2).fill({ course_id: 7, chapter_id: 2, lesson_id: 12, revision: 1, data }),
  );
  within(screen.getByLabelText('Question 1?')).getByText('Correct');
  within(screen.getByLabelText('Question 2?')).getByText('Incorrect');

  fireEvent.click(screen.getByText('Retry'), { detail: 2 });
  screen.getByText('50.00%');
  await press('Retry');
  await screen.findByText('Questions answered - 0/2');
});

async function startQuiz(answers, host) {
  const page = renderPage('?lesson=12', answers, host);
  await waitFor(() => expect(screen.getByText('Start Quiz').closest('button')).toBeEnabled());
  await page.press('Start Quiz');
  await page.user.click(screen.getByLabelText('Gel'));
  await page.user.click(screen.getByLabelText('Dip'));
  return page;
}

test('a quiz edited during an attempt is reloaded, with changes marked and matching answers kept', async () => {
  const edited = withNextRevision(
    question(1, true, 'Foam', 'Gel'),
    question(3, true, 'First', 'Last'),
  );
  const passed = { passed: true, grade: 100, question_id: [], course_completion: 100 };
  const { press, getSentBodies, user, getUrl } = await startQuiz([
    [calls.viewQuiz, respondInSequence(questions, edited)],
    [
      calls.submitQuiz,
      respondInSequence(
        createRequestError(409, 'It has changed.', undefined, 'quiz_changed'),
        passed,
      ),
    ],
    [calls.courseCertificate, respondInSequence(createRequestError(403, 'Not yet.'))],
  ]);
  await press('Submit the quiz');

  await screen.findByText(/1 question was removed. Check the 2 marked questions/);
  within(screen.getByLabelText('Question 1?')).getByText('Changed');
  within(screen.getByLabelText('Question 3?')).getByText('New');
  expect(screen.getByLabelText('Gel')).toBeChecked();
  expect(screen.queryByText('Please answer all questions')).toBeNull();

  await user.click(screen.getByLabelText('Last'));
  await press('Submit the quiz');
  await screen.findByText('Course is completed');
  expect(getSentBodies(calls.submitQuiz)).toMatchObject([
    { revision: 1 },
    { revision: 2, data: [{ answer_id: [11] }, { answer_id: [31] }] },
  ]);
  await press('View certificate');
  expect(getUrl()).toBe('/course/7?tab=certificate');
});

test('answers survive a refetch and a reload until graded, and Retry shows the latest questions', async () => {
  const { getSentBodies } = await startQuiz([]);
  refocusBrowserTab();
  await waitFor(() => expect(getSentBodies(calls.viewQuiz)).toHaveLength(2));
  expect(Object.keys(localStorage)).toEqual(['vetportal.account.1.quiz.12']);
  cleanup();

  const { press } = renderPage('?lesson=12', [
    [
      calls.viewQuiz,
      respondInSequence(questions, withNextRevision(question(3, true, 'First', 'Last'))),
    ],
    [calls.submitQuiz, { passed: false, grade: 50, question_id: [2], course_completion: 50 }],
  ]);
  expect(await screen.findByLabelText('Gel')).toBeChecked();
  expect(screen.getByLabelText('Dip')).toBeChecked();
  await press('Submit the quiz');
  await press('Retry');
  await screen.findByLabelText('Question 3?');
  expect(screen.queryByText(/has changed/)).toBeNull();
  expect(localStorage).toHaveLength(0);
});

describe('the response to a limited attempt is lost, and the next attempt is fetched', () => {
  const asAttempt = (attempt, asked) => asked.map((each) => ({ ...each, attempt }));
  const nextAttempt = asAttempt(2, questions.toReversed());
  const failed = { passed: false, grade: 50, question_id: [2], course_completion: 50 };
  async function loseResponse() {
    const page = await startQuiz([
      [calls.viewQuiz, respondInSequence(asAttempt(1, questions), nextAttempt)],
      [calls.submitQuiz, respondInSequence(createRequestError(0, 'You are offline.'), failed)],
    ]);
    await page.press('Submit the quiz');
    await screen.findByText('You are offline.');
    return page;
  }

  test('Submit repeats the same request', async () => {
    const { press, getSentBodies } = await loseResponse();
    refocusBrowserTab();
    await waitFor(() => expect(getSentBodies(calls.viewQuiz)).toHaveLength(2));
    await press('Submit the quiz');
    await screen.findByText('50.00%');
    const [first, second] = getSentBodies(calls.submitQuiz);
    expect([first.attempt, second]).toEqual([1, first]);
  });

  test('a reload says that it was submitted, and drops its ticks', async () => {
    await loseResponse();
    cleanup();
    renderPage('?lesson=12', [[calls.viewQuiz, nextAttempt]]);
    await screen.findByText(/^That attempt was already submitted/);
    expect(localStorage).toHaveLength(0);
  });
});

test('the last attempt fails without marks, and Retry returns when the wait is over', async () => {
  const rules = { ...defaultRules, pass_mark: 70, max_attempts: 1, retry_after_minutes: 60 };
  const failure = { lesson_name: quiz, status: 'fail', grade: 50, attempts: 1 };
  let attempted = [];
  function submit() {
    attempted = [{ ...failure, attempts_left: 0, next_attempt_at: '2031-03-04T12:00:20Z' }];
    return { passed: false, grade: 50, question_id: [], course_completion: 50 };
  }
  const { press, user } = renderPage('?lesson=12', [
    [calls.describeCourse, { ...course, rules }],
    [calls.viewGrades, () => ({ attempted, not_attempted: [] })],
    [calls.submitQuiz, submit],
  ]);
  await screen.findByText(/^Score 70% or above to pass.* 1 more after a wait of 1 hour/);
  await waitFor(() => expect(screen.getByText('Start Quiz').closest('button')).toBeEnabled());
  await press('Start Quiz');
  await user.click(await screen.findByLabelText('Gel'));
  await user.click(screen.getByLabelText('Dip'));
  await press('Submit the quiz');

  await screen.findByText(/1 of 2 correct/);
  screen.getByText(/^Your next attempt opens on .* \(12:01 UTC\)/);
  expect([screen.queryByText('Correct'), screen.queryByText('Retry')]).toEqual([null, null]);
  attempted = [{ ...failure, attempts_left: 1, next_attempt_at: null }];
  refocusBrowserTab();
  await screen.findByText('Retry');
});

test('a refetch leaves a playing video alone, and a replaced one starts from its beginning', async () => {
  const withVideo = (overrides) => [chapter(1, [{ ...video, ...overrides }])];
  let view = withVideo({ position: 65 });
  const { getSentBodies } = renderPage('?lesson=11', [[calls.viewCourse, () => view]]);
  const player = () => screen.getByLabelText('The gel test', { selector: 'video' });
  const old = await waitFor(player);
  fireEvent.loadedMetadata(old);

  view = withVideo({
    position: 5,
    sas_file_path: '/files/gel.mp4?signed=anew',
    duration: '180 sec',
  });
  refocusBrowserTab();
  await screen.findAllByText(/3 min/);
  expect([player(), old.currentTime]).toEqual([old, 65]);

  fireEvent.timeUpdate(old, { target: { currentTime: 68 } });
  view = withVideo({ sas_file_path: '/files/new.mp4', file_id: 'new.mp4' });
  fireEvent.error(old);
  await screen.findByText(/has just been updated/);
  await act(async () => fireEvent.loadedMetadata(player()));
  expect([player().getAttribute('src'), player().currentTime]).toEqual(['/files/new.mp4', 0]);
  expect(getSentBodies(calls.savePosition)).toMatchObject([{ file_id: 'gel.mp4', position: 68 }]);
});

test('an open certificate tab picks up a corrected name on refocus and on download', async () => {
  const createCertificate = (user_name) => ({
    user_name,
    complete_date: '2026-03-04',
    certificate_url: '/c',
  });
  const { press } = renderPage('?tab=certificate', [
    [calls.describeCourse, { ...course, course_completion: 100 }],
    [
      calls.courseCertificate,
      respondInSequence(
        createCertificate('Asha Menom'),
        createCertificate('Asha Menon'),
        createCertificate('Dr Asha'),
      ),
    ],
  ]);
  await screen.findByText('Asha Menom');
  refocusBrowserTab();
  await screen.findByText('Asha Menon');
  const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await press('Download certificate');
  expect(await screen.findByText('Dr Asha')).toBeVisible();
  expect(click.mock.contexts.map((link) => link.getAttribute('href'))).toEqual(['/c']);
  click.mockRestore();
});

test('closing or leaving a quiz in progress asks first', async () => {
  const guards = new Map();
  const block = (guard, prompt) => {
    guards.set(prompt, guard);
    return () => guards.delete(prompt);
  };
  const { press, user, getUrl } = renderPage('?lesson=12', [], { block });
  await waitFor(() => expect(screen.getByText('Start Quiz').closest('button')).toBeEnabled());
  expect(guards.size).toBe(0);
  await press('Start Quiz');
  await user.click(screen.getByLabelText('Gel'));

  const shouldBlock = guards.get('You have unsaved changes, are you sure you want to leave?');
  const toLocation = (search) => ({ pathname: '/course/7', search });
  const destinations = [toLocation('?lesson=12'), toLocation('?lesson=11'), toLocation(''), null];
  expect(
    destinations.map((destination) => shouldBlock(toLocation('?lesson=12'), destination)),
  ).toEqual([false, true, true, true]);

  await user.click(screen.getByLabelText('Close'));
  screen.getByText('Do you want to cancel this quiz attempt?');
  await press('Yes');
  expect([getUrl(), guards.size, localStorage.length]).toEqual(['/course/7', 0, 0]);
});

test('grades show PASS or RETRY, with two decimals and the day', async () => {
  const attempt = { attempts: 1, end_timestamp: '2026-03-04T12:00:00Z' };
  const attempted = [
    { ...attempt, lesson_name: quiz, status: 'fail', grade: 66.67 },
    { ...attempt, lesson_name: { course_level2_id: 13 }, status: 'pass', grade: 80 },
  ];
  const { press, getUrl } = renderPage('?tab=grades', [
    [calls.viewGrades, { attempted, not_attempted: [] }],
  ]);
  expect((await screen.findByText('PASS')).closest('li')).toHaveTextContent(/04-Mar-2026.*80.00%/);
  await press('RETRY');
  expect(getUrl()).toBe('/course/7?tab=grades&lesson=12');
});

test('a course that cannot be loaded says so, with the reason', async () => {
  renderPage('', [
    [calls.viewCourse, respondInSequence(createRequestError(500, 'The portal is busy.'))],
  ]);
  await screen.findByText('Some error occurred');
  expect(screen.getByText('The portal is busy.')).toBeVisible();
});

test('before 100% the certificate tab gives the conditions, and no quiz means no grades', async () => {
  const { user } = renderPage('?tab=certificate', [
    [calls.viewGrades, { attempted: [], not_attempted: [] }],
  ]);
  await screen.findByText(/^Score 80% or above in the quizzes and complete all lessons/);
  await user.click(screen.getByText('Grades'));
  expect(await screen.findByText('No data found')).toBeVisible();
});

test('My courses asks only for those enrolled in, and says when there are none', async () => {
  const { requests } = renderInHost(<CatalogPage />, {
    initialUrl: '/courses?tab=mine',
    answers: [[calls.exploreCourses, { results: [], count: 0 }]],
  });
  await screen.findByText('No courses enrolled!');
  expect(requests.find(({ body }) => body).body).toMatchObject({ all_courses: false });
});
