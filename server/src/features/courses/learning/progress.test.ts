import { beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { deleteCourse, editCourse, setCourseStatus } from '@vetportal/contract/authoring';
import * as editing from '@vetportal/contract/authoring-curriculum';
import type { AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import {
  addQuestion,
  editQuestion,
  saveQuiz,
  setQuizDraw,
} from '@vetportal/contract/authoring-quiz';
import { defaultRules, type CourseRules } from '@vetportal/contract/course-rules';
import * as calls from '@vetportal/contract/learning';
import { deleteVets } from '@vetportal/contract/management';
import { countSeconds, type PlayedRange } from '@vetportal/contract/played-ranges';
import { grantAttempt } from '@vetportal/contract/quiz-attempts';
import { eq, inArray } from 'drizzle-orm';
import { auditEntries } from '../../../platform/audit/tables';
import { DAY, MINUTE } from '../../../platform/clock';
import { isDeadlock, expectOne } from '../../../platform/db/rows';
import {
  createCourseDetails,
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
  createDraftReading,
} from '@vetportal/test-support/seeds/courses';
import { buildQuestion, type ChapterIds } from '@vetportal/test-support/seeds/courses';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import { accounts } from '../../accounts';
import { certificates } from '../../certificates';
import { courses, lessons } from '../tables';
import { loadLearningData } from './personal-data';
import { enrolments, playbackClocks, playbacks, questionResults } from './tables';

const portal = setUpPortal();
let admin: Person;
let vet: Person;
let course_id: number;
let firstChapter: ChapterIds;
beforeAll(async () => {
  admin = await portal.admin();
});
beforeEach(async () => {
  vet = await portal.vet();
  course_id = await createDraftCourse(admin);
  firstChapter = await createDraftChapter(admin, course_id, 'First');
});

const setStatus = (is_published: 'PUBLISHED' | 'UNPUBLISHED') =>
  admin.call(setCourseStatus, { body: { course_id, is_published } });
const enrol = (person = vet) => person.call(calls.enrolInCourse, { body: { course_id } });
const publishAndEnrol = () => setStatus('PUBLISHED').then(() => enrol());
const loadChapters = async () =>
  (await vet.call(calls.viewCourse, { body: { course_id } })) as calls.Chapter[];
const loadPercentage = async () => expectOne(await loadChapters()).course_completion;
const loadLockedFlags = async () => (await loadChapters()).map((chapter) => chapter.locked);
const loadGrades = () => vet.call(calls.viewGrades, { body: { course_id } });
const loadCertificate = () => vet.call(calls.courseCertificate, { query: { course_id } });
const toLessonBody = (lesson: AuthoredLesson) => ({
  course_id,
  lesson_id: lesson.course_level2_id,
});
const openLesson = (lesson: AuthoredLesson, person = vet) =>
  person.call(calls.completeLesson, { body: toLessonBody(lesson) });
const removeLesson = ({ course_level2_id: id }: AuthoredLesson) =>
  admin.call(editing.deleteLesson, { params: { id } });
const errorWithStatus = (status: number) => expect.objectContaining({ status });

/** `ticks` has, for each question, the indexes of the options to choose. */
function toSubmission(quiz: AuthoredLesson, ...ticks: number[][]) {
  const data = quiz.questions.map(({ quiz_id, quiz_options }, index) => ({
    question_id: quiz_id,
    answer_id: quiz_options
      .filter((_, place) => ticks[index]?.includes(place))
      .map((option) => option.quiz_details_id),
  }));
  return { ...toLessonBody(quiz), data };
}

const submit = (quiz: AuthoredLesson, ...ticks: number[][]) =>
  vet.call(calls.submitQuiz, { body: toSubmission(quiz, ...ticks) });

describe('access', () => {
  test('files and questions are withheld until the vet is enrolled and the chapter unlocked', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    const second = await createDraftChapter(admin, course_id);
    const later = await createDraftReading(admin, second);
    const quiz = await createDraftQuiz(admin, second);
    const questions = () => vet.call(calls.viewQuiz, { body: quiz });
    await expect(loadChapters()).rejects.toEqual(errorWithStatus(404));
    await expect(enrol()).rejects.toEqual(errorWithStatus(404));

    await setStatus('PUBLISHED');
    expect(await loadChapters()).toMatchObject({ data: { course_title: 'Mastitis control' } });
    await expect(openLesson(reading)).rejects.toEqual(errorWithStatus(403));
    await expect(loadGrades()).rejects.toEqual(errorWithStatus(403));

    await enrol();
    expect((await loadChapters())[1]?.lessons[0]?.sas_file_path).toBeNull();
    for (const call of [
      () => openLesson(later),
      () => submit(quiz, [0]),
      () => vet.call(calls.lessonCaptions, { body: later }),
      questions,
    ]) {
      await expect(call()).rejects.toThrow('Please complete previous chapters to unlock');
    }

    await openLesson(reading);
    const url = (await loadChapters())[1]?.lessons[0]?.sas_file_path ?? '';
    expect((await portal.download(url)).statusCode).toBe(200);
    expect(await questions()).toMatchObject([{ question: 'First?', single_select: true }]);
    expect(JSON.stringify([await questions(), await loadChapters()])).not.toContain('correct');
  });

  test('a lesson counts only in its own course', async () => {
    await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    const elsewhere = await createDraftChapter(admin, await createDraftCourse(admin));
    await expect(openLesson(await createDraftReading(admin, elsewhere))).rejects.toEqual(
      errorWithStatus(404),
    );
  });

  test('unpublishing stops new enrolments, and enrolled vets keep the course', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    await setStatus('UNPUBLISHED');
    await expect(enrol(await portal.vet())).rejects.toEqual(errorWithStatus(404));
    expect(await openLesson(reading)).toMatchObject({ course_completion: 100 });
  });

  test('two concurrent Enroll requests create one enrolment', async () => {
    await createDraftReading(admin, firstChapter);
    await setStatus('PUBLISHED');
    await Promise.all([enrol(), enrol()]);
    expect((await loadLearningData(portal.platform.db, vet.id))['Course enrolments']).toHaveLength(
      1,
    );
  });
});

describe('completion', () => {
  test.each([3, 7, 13])('%i lessons, even opened concurrently, make exactly 100', async (count) => {
    const readings = [];
    for (let n = 0; n < count; n++) readings.push(await createDraftReading(admin, firstChapter));
    await publishAndEnrol();
    const responses = await Promise.all(readings.map((reading) => openLesson(reading)));
    expect(responses.filter((each) => each.course_completion === 100)).toHaveLength(1);
    expect(await loadPercentage()).toBe(100);
    expect(await loadCertificate()).toMatchObject({ user_name: 'Test Vet' });
  });

  test('a vet who opens every lesson but fails the quiz gets no certificate and cannot rate', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    await openLesson(reading);
    await expect(openLesson(quiz)).rejects.toThrow('A quiz is completed by passing it.');
    expect(await submit(quiz, [1])).toMatchObject({ passed: false, course_completion: 50 });
    await expect(loadCertificate()).rejects.toThrow(calls.describeCertificateConditions(80));
    await expect(
      vet.call(calls.rateCourse, { body: { course_id, course_rating: 5 } }),
    ).rejects.toEqual(errorWithStatus(403));
  });

  test('a rating is one per vet, from 1 to 5, and can be changed', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    const other = await portal.vet();
    await publishAndEnrol();
    await enrol(other);
    await Promise.all([openLesson(reading), openLesson(reading, other)]);
    const rate = (person: Person, course_rating: number) =>
      person.call(calls.rateCourse, { body: { course_id, course_rating } });
    await rate(other, 5);
    await rate(vet, 1);
    expect(await rate(vet, 4)).toMatchObject({ avg_rating: 4.5 });
    expect(expectOne(await loadChapters()).user_rating).toBe(4);
    for (const score of [0, 6, 2.5])
      await expect(rate(vet, score)).rejects.toEqual(errorWithStatus(400));
  });

  test('the certificate is dated in Indian time, and outlives the course', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    portal.platform.clock.set(new Date('2030-12-31T19:00Z'));
    await openLesson(reading);
    portal.platform.clock.set(new Date('2031-03-01'));
    await setStatus('UNPUBLISHED');
    await admin.call(deleteCourse, { params: { id: course_id } });
    const earned = await loadCertificate();
    expect(earned).toMatchObject({ course_name: 'Mastitis control', complete_date: '2031-01-01' });
    expect((await portal.download(earned.certificate_url)).body).toMatch(/^%PDF/);
  });

  test('Continue leads to the lesson left part-way, or else the first unfinished one', async () => {
    const [one, two] = [
      await createDraftReading(admin, firstChapter),
      await createDraftReading(admin, firstChapter),
    ];
    await publishAndEnrol();
    const loadContinueLessons = async () =>
      expectOne(await loadChapters()).lessons.filter((lesson) => lesson.continue_here);
    const savePosition = (position: number) =>
      vet.call(calls.savePosition, { body: { ...toLessonBody(one), position } });
    const firstUnfinished = [{ course_level2_id: two.course_level2_id }];

    await openLesson(one);
    await savePosition(7);
    expect(await loadContinueLessons()).toMatchObject([
      { course_level2_id: one.course_level2_id, position: 7 },
    ]);
    await savePosition(0);
    expect(await loadContinueLessons()).toMatchObject(firstUnfinished);

    // Replacing the file discards the saved position.
    await savePosition(7);
    const files = { file_url: fixture('reading.pdf') };
    const data = { ...firstChapter, ...one, file_type: 'Reading Material' as const };
    await admin.call(editing.saveLesson, { body: { data, is_file_updated: true }, files });
    expect(await loadContinueLessons()).toMatchObject(firstUnfinished);
  });
});

describe('quizzes', () => {
  test('an explanation reaches the vet with a pass, and not before', async () => {
    const question = { ...buildQuestion('Why?'), explanation: 'Secret' };
    const quiz = await createDraftQuiz(admin, firstChapter, [question]);
    await publishAndEnrol();
    const responses = [
      await vet.call(calls.viewQuiz, { body: quiz }),
      await submit(quiz, [1]),
      await loadChapters(),
      await loadGrades(),
    ];
    expect(JSON.stringify(responses)).toContain('Why?');
    expect(JSON.stringify(responses)).not.toMatch(/Secret|answer_id|correct/);
    const loadReview = () => vet.call(calls.reviewQuiz, { body: quiz });
    await expect(loadReview()).rejects.toEqual(errorWithStatus(403));

    const { review } = await submit(quiz, [0]);
    const answer_id = toSubmission(quiz, [0]).data[0]?.answer_id;
    expect(review).toMatchObject([{ explanation: 'Secret', answer_id, was_right: true }]);
    await submit(quiz, [1]);
    expect(await loadReview()).toEqual({ review });
  });

  test('4 of 5 passes with 80.00, and one of two correct boxes is wrong', async () => {
    const twoCorrect = buildQuestion('Which two?', ['A', 'B', 'C']);
    Object.assign(twoCorrect.quiz_options[1] ?? {}, { correct_option: true });
    const singles = ['1', '2', '3', '4'].map((text) => buildQuestion(text));
    const quiz = await createDraftQuiz(admin, firstChapter, [twoCorrect, ...singles]);
    await publishAndEnrol();
    const missed = expectOne(quiz.questions).quiz_id;
    expect(await submit(quiz, [0], [0], [0], [0], [0])).toEqual({
      passed: true,
      grade: 80,
      question_id: [missed],
      review: [false, true, true, true, true].map((was_right) =>
        expect.objectContaining({ was_right, answer_id: was_right ? [expect.any(Number)] : [] }),
      ),
      course_completion: 100,
    });
    const { db } = portal.platform;
    expect(
      await db.select().from(questionResults).where(eq(questionResults.questionId, missed)),
    ).toMatchObject([{ correct: false }]);
  });

  test('a later failure does not undo a pass', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    expect(await loadGrades()).toMatchObject({ not_attempted: [{ content_name: 'A quiz' }] });
    await submit(quiz, [0]);
    expect(await submit(quiz, [1])).toMatchObject({ passed: false, course_completion: 100 });
    expect(await loadGrades()).toMatchObject({
      attempted: [{ status: 'pass', grade: 100, attempts: 2 }],
      not_attempted: [],
    });
  });

  test('a submission repeated with its idempotency key is one attempt; with another key it is two', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    const send = (key: string) =>
      vet.call(calls.submitQuiz, { body: toSubmission(quiz, [1]) }, key);
    const [one, two] = await Promise.all([send('first'), send('first')]);
    expect(two).toEqual(one);
    expect((await loadGrades()).attempted).toMatchObject([{ status: 'fail', attempts: 1 }]);
    await send('second');
    expect((await loadGrades()).attempted).toMatchObject([{ attempts: 2 }]);
  });

  test('a submission that skips or repeats a question is rejected, and no attempt is recorded', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter, [
      buildQuestion('1'),
      buildQuestion('2'),
    ]);
    await publishAndEnrol();
    await expect(submit(quiz, [0], [])).rejects.toThrow('Please answer all questions');
    const repeated = { ...quiz, questions: [...quiz.questions, ...quiz.questions] };
    await expect(submit(repeated, [1], [1], [0], [0])).rejects.toEqual(errorWithStatus(400));
    expect((await loadGrades()).attempted).toEqual([]);
  });
});

describe("a course's quiz rules", () => {
  const setRules = (rules: Partial<CourseRules>) =>
    portal.platform.db
      .update(courses)
      .set({ rules: { ...defaultRules, ...rules } })
      .where(eq(courses.id, course_id));
  async function startQuiz(rules: Partial<CourseRules>, size = 1): Promise<AuthoredLesson> {
    const questions = Array.from({ length: size }, (_, n) => buildQuestion(`Question ${n}?`));
    const quiz = await createDraftQuiz(admin, firstChapter, questions);
    await setRules(rules);
    await publishAndEnrol();
    return quiz;
  }
  const attemptsUsedError = { status: 403, code: 'attempts_used' };
  const fetchQuestions = (quiz: AuthoredLesson) => vet.call(calls.viewQuiz, { body: quiz });
  function answer(quiz: AuthoredLesson, questions: calls.Question[], text: string) {
    const data = questions.map(({ quiz_id, quiz_options }) => ({
      question_id: quiz_id,
      answer_id: quiz_options
        .filter((option) => option.answer_option === text)
        .map((option) => option.quiz_details_id),
    }));
    return vet.call(calls.submitQuiz, { body: { ...toLessonBody(quiz), data } });
  }

  test('simultaneous submissions get no more than the limit, and more come after the wait', async () => {
    const quiz = await startQuiz({ max_attempts: 2, retry_after_minutes: 30, show_marks: false });
    const body = toSubmission(quiz, [1]);
    const responses = await Promise.all(
      [1, 2, 3, 4].map(() => vet.send(calls.submitQuiz, { body })),
    );
    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 200, 403, 403]);
    await expect(submit(quiz, [0])).rejects.toMatchObject(attemptsUsedError);

    const waiting = expectOne((await loadGrades()).attempted);
    expect(waiting).toMatchObject({ attempts: 2, attempts_left: 0 });
    const opensAt = new Date(waiting.next_attempt_at ?? '');
    expect(opensAt.getTime() - Date.parse(waiting.end_timestamp)).toBe(30 * 60_000);
    portal.platform.clock.set(opensAt);
    expect(await submit(quiz, [1])).toEqual({
      passed: false,
      grade: 0,
      question_id: [],
      course_completion: 0,
    });
    expect((await loadGrades()).attempted).toMatchObject([
      { attempts_left: 1, next_attempt_at: null },
    ]);
  });

  test('answers that name their attempt use up one, however often they are sent', async () => {
    const quiz = await startQuiz({ max_attempts: 3 });
    expect(await fetchQuestions(quiz)).toMatchObject([{ attempt: 1 }]);
    const send = () =>
      vet.call(calls.submitQuiz, { body: { ...toSubmission(quiz, [1]), attempt: 1 } });
    await send();
    await expect(send()).rejects.toMatchObject({ status: 409, code: 'attempt_submitted' });
    expect(await fetchQuestions(quiz)).toMatchObject([{ attempt: 2 }]);
    await setRules({});
    expect(expectOne(await fetchQuestions(quiz))).not.toHaveProperty('attempt');
  });

  test("an admin of the vet's country grants one attempt, however often they press", async () => {
    const quiz = await startQuiz({ max_attempts: 1 });
    const grant = (person: Person, revision?: number) =>
      person.send(grantAttempt, { body: { ...quiz, user_id: vet.id, revision } });
    expect((await grant(admin)).statusCode).toBe(409);
    await submit(quiz, [1]);
    const foreign = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
    expect((await grant(foreign)).statusCode).toBe(403);

    const presses = await Promise.all([grant(admin, 2), grant(admin, 2)]);
    expect(presses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
    expect(await portal.mailTo(vet.email)).toMatchObject([
      { subject: 'You have another attempt at A quiz' },
    ]);
    const { db } = portal.platform;
    expect(
      await db.select().from(auditEntries).where(eq(auditEntries.vetId, vet.id)),
    ).toMatchObject([{ action: 'Granted quiz attempt', countries: ['India'] }]);
    expect((await loadLearningData(db, vet.id))['Extra quiz attempts granted']).toHaveLength(1);

    await submit(quiz, [1]);
    await expect(submit(quiz, [0])).rejects.toMatchObject(attemptsUsedError);
    expect((await grant(admin, 2)).statusCode).toBe(409);
    expect((await grant(admin, 4)).statusCode).toBe(200);
    expect(await submit(quiz, [0])).toMatchObject({ passed: true });
    expect((await grant(admin)).json()).toMatchObject({ message: 'This vet has passed the quiz.' });
  });

  test('an attempt is judged by the mark at its time, and a pass outranks a better failure', async () => {
    const quiz = await startQuiz({ pass_mark: 100 }, 4);
    expect(await submit(quiz, [0], [0], [0], [1])).toMatchObject({ passed: false, grade: 75 });
    await setRules({ pass_mark: 50 });
    await expect(loadCertificate()).rejects.toThrow(/^Score 50% or above/);
    expect(await submit(quiz, [0], [0], [1], [1])).toMatchObject({ passed: true, grade: 50 });
    await setRules({ pass_mark: 100, max_attempts: 1 });
    expect((await loadGrades()).attempted).toMatchObject([{ status: 'pass', grade: 50 }]);
    expect(await loadPercentage()).toBe(100);
  });

  test('a draw lasts for one attempt, and only its questions are graded, counted and reviewed', async () => {
    const quiz = await startQuiz({ shuffle: true, max_attempts: 2 }, 40);
    const { course_level2_id } = quiz;
    const setDraw = (draw: number) => admin.call(setQuizDraw, { body: { course_level2_id, draw } });
    await expect(setDraw(41)).rejects.toThrow('the quiz has only 40');
    await setDraw(8);
    expect(expectOne(await loadChapters()).lessons).toMatchObject([{ quiz_count: 8 }]);
    const pool = quiz.questions.map((question) => ({ ...question, revision: 2 }));
    const otherDrawError = { status: 409, code: 'quiz_changed' };
    await expect(answer(quiz, pool.slice(0, 8), 'Right')).rejects.toMatchObject(otherDrawError);

    const [first, reloaded] = await Promise.all([fetchQuestions(quiz), fetchQuestions(quiz)]);
    expect([first.length, reloaded]).toEqual([8, first]);
    await expect(answer(quiz, pool, 'Right')).rejects.toMatchObject(otherDrawError);
    await expect(answer(quiz, first.slice(1), 'Right')).rejects.toThrow('Please answer all');
    await answer(quiz, first, 'Wrong');
    await expect(answer(quiz, first, 'Right')).rejects.toMatchObject(otherDrawError);

    const second = await fetchQuestions(quiz);
    const toIds = (questions: { quiz_id: number }[] = []) =>
      questions.map(({ quiz_id }) => quiz_id).sort();
    expect(toIds(second)).not.toEqual(toIds(first));
    expect(toIds((await answer(quiz, second, 'Right')).review)).toEqual(toIds(second));
    expect(toIds((await vet.call(calls.reviewQuiz, { body: quiz })).review)).toEqual(toIds(second));
    expect(await fetchQuestions(quiz)).toEqual(second.map((each) => ({ ...each, attempt: 3 })));
    const isOfPool = inArray(questionResults.questionId, toIds(pool));
    expect(await portal.platform.db.$count(questionResults, isOfPool)).toBe(16);
  });

  test('the ids of options do not show which was written first, and survive a reordering', async () => {
    const quiz = await startQuiz({}, 20);
    const startsWithLowestId = quiz.questions.map(
      ({ quiz_options: [right, wrong] }) =>
        Number(right?.quiz_details_id) < Number(wrong?.quiz_details_id),
    );
    expect(new Set(startsWithLowestId).size).toBe(2);

    const question = expectOne(quiz.questions.slice(0, 1));
    const quiz_options = question.quiz_options.toReversed();
    const chapters = await admin.call(editQuestion, { body: { ...question, quiz_options } });
    expect(chapters[0]?.lessons[0]?.questions[0]?.quiz_options).toEqual(quiz_options);
  });
});

describe('a quiz edited while it is open', () => {
  const quizChangedError = { status: 409, code: 'quiz_changed' };
  const fetchRevision = async (quiz: AuthoredLesson) =>
    expectOne(await vet.call(calls.viewQuiz, { body: quiz })).revision;
  const send = (body: object) => vet.call(calls.submitQuiz, { body });

  test('is not graded after two options were swapped, until the vet has seen that', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    const revision = await fetchRevision(quiz);
    const question = expectOne(quiz.questions);
    const quiz_options = question.quiz_options.map(({ quiz_details_id }, place) => ({
      quiz_details_id,
      answer_option: ['Wrong', 'Right'][place],
      correct_option: place === 1,
    }));
    await admin.call(editQuestion, { body: { ...question, quiz_options } });

    await expect(send({ ...toSubmission(quiz, [1]), revision })).rejects.toMatchObject(
      quizChangedError,
    );
    await expect(submit(quiz, [1])).rejects.toMatchObject(quizChangedError);
    expect((await loadGrades()).attempted).toEqual([]);
    await expect(loadCertificate()).rejects.toEqual(errorWithStatus(403));

    expect(await fetchRevision(quiz)).toBe(revision + 1);
    // Simulates a tab that still shows the old revision.
    await expect(send({ ...toSubmission(quiz, [1]), revision })).rejects.toMatchObject(
      quizChangedError,
    );
    expect(await submit(quiz, [1])).toMatchObject({ passed: true });
  });

  test('reports an added question as a change, and not as unanswered', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    await fetchRevision(quiz);
    await admin.call(addQuestion, { body: { ...quiz, ...buildQuestion('Second?') } });
    await expect(submit(quiz, [0])).rejects.toMatchObject(quizChangedError);
    await fetchRevision(quiz);
    await expect(submit(quiz, [0])).rejects.toThrow('Please answer all questions');
  });

  test('reports replaced questions as a change, even for a submission without a lesson id', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    await fetchRevision(quiz);
    const data = { ...firstChapter, ...quiz, questions: [buildQuestion('Another?')] };
    await admin.call(saveQuiz, { body: { data } });
    await expect(submit(quiz, [0])).rejects.toMatchObject(quizChangedError);
    await expect(send({ ...toSubmission(quiz, [0]), lesson_id: null })).rejects.toMatchObject(
      quizChangedError,
    );
    const revision = await fetchRevision(quiz);
    await expect(send({ ...toSubmission(quiz, [0]), revision })).rejects.toEqual(
      errorWithStatus(400),
    );
  });
});

test('deleting 30 vets just as they finish a course causes no deadlock or 5xx, and leaves no rows', async () => {
  const reading = await createDraftReading(admin, firstChapter);
  await setStatus('PUBLISHED');
  const vets = await Promise.all(Array.from({ length: 30 }, () => portal.vet()));
  await Promise.all(vets.map((each) => enrol(each)));
  const transactions = jest.spyOn(portal.platform.db, 'transaction');
  const pairs = await Promise.all(
    vets.map((each) =>
      Promise.all([
        each.send(calls.completeLesson, { body: toLessonBody(reading) }),
        admin.send(deleteVets, { body: { user_id: [each.id] } }),
      ]),
    ),
  );
  // A deadlock is retried, so the responses alone would not reveal one.
  const outcomes = await Promise.allSettled(transactions.mock.results.map(({ value }) => value));
  transactions.mockRestore();
  expect(outcomes.length).toBeGreaterThanOrEqual(30);
  expect(outcomes.filter(({ reason }) => reason && isDeadlock(reason))).toEqual([]);
  for (const [lesson, deletion] of pairs) {
    expect([200, 401, 403]).toContain(lesson.statusCode);
    expect(deletion.statusCode).toBe(200);
  }
  const ids = vets.map(({ id }) => id);
  for (const column of [accounts.id, enrolments.accountId, certificates.accountId]) {
    expect(await portal.platform.db.$count(column.table, inArray(column, ids))).toBe(0);
  }
});

describe('a share to play', () => {
  let recording: AuthoredLesson;

  async function setShare(watch_share: number): Promise<void> {
    const data = { ...(await createCourseDetails(admin)), course_id, rules: { watch_share } };
    await admin.call(editCourse, { body: { data } });
  }

  /** Uploads the first chapter's recording, which then counts as 90 minutes long. */
  async function uploadRecording(replaced?: AuthoredLesson): Promise<AuthoredLesson> {
    const data = { ...replaced, ...firstChapter, content_name: 'A', file_type: 'Audio' as const };
    const [chapter] = await admin.call(editing.saveLesson, {
      body: { data, is_file_updated: true },
      files: { file_url: fixture('lesson.wav') },
    });
    const ofCourse = eq(lessons.courseId, course_id);
    await portal.platform.db.update(lessons).set({ seconds: 5400 }).where(ofCourse);
    return expectOne(chapter?.lessons ?? []);
  }

  /** The clock keeps running, so a report is allowed a little more than `ms` pays for. */
  const wait = (ms: number) =>
    portal.platform.clock.set(new Date(portal.platform.clock.now().getTime() + ms));
  const play = (played: unknown, more = {}) =>
    vet.call(calls.savePosition, {
      body: { ...toLessonBody(recording), played: played as PlayedRange[], ...more },
    });
  const loadRecording = async () => expectOne(expectOne(await loadChapters()).lessons);
  const countMinutes = async (body = toLessonBody(recording)) =>
    Math.floor(countSeconds((await vet.call(calls.viewPlayedTime, { body })).played) / 60);

  beforeEach(async () => {
    recording = await uploadRecording();
    await setShare(50);
    await publishAndEnrol();
  });

  test('opening and seeking earn nothing, and playing the share completes the lesson', async () => {
    await createDraftReading(admin, await createDraftChapter(admin, course_id));
    expect(await openLesson(recording)).toEqual({ message: 'Lesson opened', course_completion: 0 });
    wait(60 * MINUTE);
    await play(undefined, { position: 5000 });
    await play([
      [0, 1999.6],
      [1000, 1500],
      [5000, 5699],
    ]);
    await play([[100, 2299]]);
    expect(await loadRecording()).toMatchObject({
      completion_status: false,
      position: 5000,
      continue_here: true,
      required_seconds: 2700,
      played: [
        [0, 2299],
        [5000, 5400],
      ],
    });
    expect(await loadLockedFlags()).toEqual([false, true]);

    await play([[2299, 2300]], { position: 2300 });
    expect(await loadRecording()).toMatchObject({ completion_status: true, position: 2300 });
    expect(await loadLockedFlags()).toEqual([false, false]);
    await play(undefined, { position: 0 });
    expect(await loadRecording()).toMatchObject({ position: 0, required_seconds: 0 });
  });

  test('a claim made at once gets nothing, after opening or after a month away', async () => {
    wait(30 * DAY);
    await play([[0, 5400]]);
    wait(DAY);
    await openLesson(recording);
    await play([[0, 5400]]);
    expect(await countMinutes()).toBe(0);
    wait(10 * MINUTE);
    await play([[0, 5400]]);
    expect(await countMinutes()).toBe(20);
  });

  test('without an opening, time counts from the enrolment', async () => {
    wait(20 * MINUTE);
    await play([[0, 5400]]);
    expect(await countMinutes()).toBe(40);
  });

  test('time before the opening does not count', async () => {
    wait(60 * MINUTE);
    await openLesson(recording);
    await play([[0, 5400]]);
    expect(await countMinutes()).toBe(0);
  });

  test('calls at once for two courses share the time', async () => {
    const first = toLessonBody(recording);
    course_id = await createDraftCourse(admin);
    firstChapter = await createDraftChapter(admin, course_id);
    const bodies = [first, toLessonBody(await uploadRecording())];
    await setShare(50);
    await publishAndEnrol();
    for (const body of bodies) await vet.call(calls.completeLesson, { body });
    wait(10 * MINUTE);
    await Promise.all([...bodies, ...bodies].map((body) => play([[0, 5400]], body)));
    const [one = 0, other = 0] = await Promise.all(bodies.map(countMinutes));
    expect(one + other).toBe(20);
  });

  test('a list that is not one of ranges is refused, and a replaced file starts again', async () => {
    await openLesson(recording);
    wait(10 * MINUTE);
    const lists = [[[9, 1]], [[0, NaN]], [[-1, 1]], [[0, 1e300]], [[1]], [[1, 2, 3]], [null], [5]];
    for (const list of [...lists, 'all', undefined, Array(1001).fill([0, 1])]) {
      await expect(play(list)).rejects.toEqual(errorWithStatus(400));
    }
    await play([[0, 60]], { position: 60 });
    const { file_id } = await loadRecording();
    await uploadRecording(recording);
    await expect(play([[60, 120]], { file_id })).rejects.toEqual(errorWithStatus(409));
    expect(await loadRecording()).toMatchObject({ played: [], position: 0 });
    await play([[60, 120]]);
    expect(await loadRecording()).toMatchObject({ played: [[60, 120]] });
  });

  test('a lower share completes it for those who reach it, and a higher one undoes nothing', async () => {
    const [opener, absentee] = [await portal.vet(), await portal.vet()];
    await Promise.all([enrol(opener), enrol(absentee)]);
    await Promise.all([openLesson(recording, opener), openLesson(recording)]);
    const loadPercentages = () =>
      Promise.all(
        [vet, opener, absentee].map(async (each) => {
          return (await each.call(calls.describeCourse, { body: { course_id } })).course_completion;
        }),
      );
    wait(10 * MINUTE);
    await play([[0, 540]], { position: 540 });
    await setShare(11);
    expect(await loadPercentages()).toEqual([0, 0, 0]);
    await setShare(10);
    expect(await loadPercentages()).toEqual([100, 0, 0]);
    expect(await loadCertificate()).toMatchObject({ course_name: 'Mastitis control' });
    await setShare(0);
    await setShare(100);
    expect(await loadPercentages()).toEqual([100, 100, 0]);
    expect(await loadRecording()).toMatchObject({ completion_status: true, position: 540 });
  });

  test("played time is in the vet's data, and is erased with the account", async () => {
    const { db } = portal.platform;
    await openLesson(recording);
    wait(MINUTE);
    await play([[0, 60]]);
    expect((await loadLearningData(db, vet.id))['Played recordings']).toMatchObject([
      { lesson: 'A', playedSeconds: 60, played: [[0, 60]] },
    ]);
    await admin.call(deleteVets, { body: { user_id: [vet.id] } });
    expect(await db.$count(playbacks, eq(playbacks.lessonId, recording.course_level2_id))).toBe(0);
    expect(await db.$count(playbackClocks, eq(playbackClocks.accountId, vet.id))).toBe(0);
  });
});

describe('editing a live course', () => {
  test('a player still open on a replaced file cannot save its position in the new one', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    const loadLesson = async () => expectOne(expectOne(await loadChapters()).lessons);
    const saveFilePosition = ({ file_id }: calls.Lesson, position: number) =>
      vet.call(calls.savePosition, { body: { ...toLessonBody(reading), position, file_id } });
    const old = await loadLesson();
    await saveFilePosition(old, 7);
    const data = { ...firstChapter, ...reading, file_type: 'Reading Material' as const };
    const files = { file_url: fixture('reading.pdf') };
    await admin.call(editing.saveLesson, { body: { data, is_file_updated: true }, files });

    await expect(saveFilePosition(old, 8)).rejects.toMatchObject({
      status: 409,
      code: 'file_replaced',
    });
    expect(await loadLesson()).toMatchObject({ position: 0 });
    await saveFilePosition(await loadLesson(), 2);
    expect(await loadLesson()).toMatchObject({ position: 2 });
  });

  test('a chapter moved up and back is locked again, unless the vet began it meanwhile', async () => {
    const one = await createDraftReading(admin, firstChapter);
    await createDraftReading(admin, await createDraftChapter(admin, course_id));
    const third = await createDraftChapter(admin, course_id);
    const quiz = await createDraftQuiz(admin, third);
    await publishAndEnrol();
    await openLesson(one);
    const moveTo = (sequence_id: number) =>
      admin.call(editing.moveChapter, { body: { ...third, sequence_id } });

    for (const place of [1, 2]) {
      await moveTo(place);
      expect(await loadLockedFlags()).toEqual([false, false, false]);
      await openLesson(one);
      await moveTo(3);
      expect(await loadLockedFlags()).toEqual([false, false, true]);
    }
    await moveTo(1);
    await vet.call(calls.viewQuiz, { body: quiz });
    await moveTo(3);
    expect(await loadLockedFlags()).toEqual([false, false, false]);
  });

  test('a chapter added after a vet has finished stays open when earlier ones grow', async () => {
    const one = await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    await openLesson(one);
    await createDraftReading(admin, await createDraftChapter(admin, course_id));
    await createDraftReading(admin, await createDraftChapter(admin, course_id));
    await createDraftReading(admin, firstChapter);
    expect(await loadLockedFlags()).toEqual([false, false, true]);
  });

  test('deleting a completed lesson never inflates progress; deleting the last unfinished one finishes', async () => {
    const add = () => createDraftReading(admin, firstChapter);
    const [one, two, three] = [await add(), await add(), await add()];
    await publishAndEnrol();
    await Promise.all([openLesson(one), openLesson(two)]);
    expect(await loadPercentage()).toBe(66);
    await removeLesson(one);
    expect(await loadPercentage()).toBe(50);
    await removeLesson(three);
    expect(await loadPercentage()).toBe(100);
    expect(await loadCertificate()).toMatchObject({ course_name: 'Mastitis control' });
  });

  test('deleting every lesson does not finish the course for anyone', async () => {
    const reading = await createDraftReading(admin, firstChapter);
    await publishAndEnrol();
    await removeLesson(reading);
    expect(await loadChapters()).toEqual([]);
    await expect(loadCertificate()).rejects.toEqual(errorWithStatus(403));
  });

  test('added lessons neither lock a chapter again nor unfinish a course', async () => {
    const one = await createDraftReading(admin, firstChapter);
    const second = await createDraftChapter(admin, course_id);
    const two = await createDraftReading(admin, second);
    await publishAndEnrol();
    await openLesson(one);
    const added = await createDraftReading(admin, firstChapter);
    expect(await loadLockedFlags()).toEqual([false, false]);
    await Promise.all([openLesson(two), openLesson(added)]);
    await createDraftReading(admin, second);
    expect(await loadPercentage()).toBe(100);
  });

  test('an emptied chapter is hidden, and blocks the next again once it is filled', async () => {
    const blocking = await createDraftReading(admin, firstChapter);
    await createDraftReading(admin, await createDraftChapter(admin, course_id, 'Second'));
    await publishAndEnrol();
    expect(await loadLockedFlags()).toEqual([false, true]);
    await removeLesson(blocking);
    expect(await loadChapters()).toMatchObject([
      { content_name: 'Second', sequence_id: 1, locked: false },
    ]);
    await createDraftReading(admin, firstChapter);
    expect(await loadLockedFlags()).toEqual([false, true]);
  });

  test('an edited quiz keeps its grades, and a submission for the old revision is not graded', async () => {
    const quiz = await createDraftQuiz(admin, firstChapter);
    await publishAndEnrol();
    await submit(quiz, [0]);
    const { quiz_id } = expectOne(quiz.questions);
    await admin.call(editQuestion, { body: { quiz_id, ...buildQuestion('New?', ['X', 'Y']) } });
    await admin.call(addQuestion, { body: { ...quiz, ...buildQuestion('Second?') } });
    await expect(submit(quiz, [0])).rejects.toThrow('This quiz has changed since you began');
    expect((await loadGrades()).attempted).toMatchObject([
      { status: 'pass', grade: 100, attempts: 1 },
    ]);
  });

  test('a lesson deleted just as the vet completes the only other one still finishes the course', async () => {
    const [one, two] = [
      await createDraftReading(admin, firstChapter),
      await createDraftReading(admin, firstChapter),
    ];
    await publishAndEnrol();
    await Promise.all([openLesson(one), removeLesson(two)]);
    expect(await loadCertificate()).toMatchObject({ user_name: 'Test Vet' });
  });
});

test('a submission with only a course id is graded against the quiz of its questions', async () => {
  const quiz = await createDraftQuiz(admin, firstChapter);
  await publishAndEnrol();
  const data = quiz.questions.map(({ quiz_id, quiz_options }) => ({
    question_id: quiz_id,
    answer_id: quiz_options
      .filter((each) => each.correct_option)
      .map((each) => each.quiz_details_id),
  }));
  const send = (body: object) => vet.call(calls.submitQuiz, { body: { course_id, data, ...body } });

  await expect(send({ data: [] })).rejects.toThrow('Please answer all questions');
  await expect(send({ course_id: await createDraftCourse(admin) })).rejects.toEqual(
    errorWithStatus(404),
  );
  expect(await send({})).toMatchObject({ passed: true, grade: 100 });
});
