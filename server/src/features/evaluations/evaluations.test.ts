import { downloadMyData } from '@vetportal/contract/accounts';
import { deleteCourse, setCourseStatus } from '@vetportal/contract/authoring';
import { defaultRules } from '@vetportal/contract/course-rules';
import { describeHeldBackEvaluations } from '@vetportal/contract/evaluation-questions';
import * as calls from '@vetportal/contract/evaluations';
import { completeLesson, courseCertificate, enrolInCourse } from '@vetportal/contract/learning';
import { deleteVets } from '@vetportal/contract/management';
import { joinWebinar, readVetWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import { deleteWebinar } from '@vetportal/contract/webinars-admin';
import { setAttendanceRule } from '@vetportal/contract/webinars-attendance';
import fc from 'fast-check';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import * as courseSeeds from '@vetportal/test-support/seeds/courses';
import { setUpWebinars } from '@vetportal/test-support/seeds/webinars';
import { sql } from 'drizzle-orm';
import { loadEvaluationSummary, saveEvaluation } from '.';
import { readJsonLines } from '../../platform/backup/tables';
import { releaseLastCourseEvaluations } from '../courses';
import { releaseLastWebinarEvaluations } from '../webinars';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);

const createVets = (length) => Promise.all(Array.from({ length }, () => portal.vet()));
const buildAnswers = (score, names, comment = '') => ({
  overall: score,
  learning: 3,
  usefulness: 3,
  speakers: names.map((speaker_name) => ({ speaker_name, score })),
  comment,
});
const expectRefusal = (promise, status, code = expect.any(String)) =>
  expect(promise).rejects.toMatchObject({ status, code });

test('a finished course is evaluated once, which releases its certificate', async () => {
  const { admin } = webinars;
  const rules = { ...defaultRules, evaluation_required: true };
  const details = await courseSeeds.createCourseDetails(admin, { rules });
  const course_id = await courseSeeds.createDraftCourse(admin, details);
  const chapter = await courseSeeds.createDraftChapter(admin, course_id);
  const lesson_id = (await courseSeeds.createDraftReading(admin, chapter)).course_level2_id;
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
  const [vet, body] = [await portal.vet(), { course_id }];
  const submit = (names = ['Dr Menon'], score = 4) =>
    vet.call(calls.submitCourseEvaluation, { body: { ...body, ...buildAnswers(score, names) } });

  await vet.call(enrolInCourse, { body });
  await expectRefusal(submit(), 403);
  await vet.call(completeLesson, { body: { course_id, lesson_id } });
  await expectRefusal(submit(undefined, 6), 400);
  for (const names of [[], ['Dr Gone'], ['Dr Menon', 'Dr Menon']])
    await expectRefusal(submit(names), 409, 'speakers_changed');
  await expectRefusal(vet.call(courseCertificate, { query: body }), 403);

  const outcomes = await Promise.allSettled([submit(), submit()]);
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['already_evaluated']);
  expect(await vet.call(courseCertificate, { query: body })).toHaveProperty('certificate_url');
  expect(await vet.call(calls.readCourseEvaluation, { body })).toEqual({
    evaluated: true,
    speakers: ['Dr Menon'],
  });
  expect(await admin.call(calls.summariseCourseEvaluations, { body })).toMatchObject({
    responses: 0,
    held_back: 1,
  });
  const data = JSON.parse(await (await vet.call(downloadMyData)).text());
  expect(data['Evaluations sent']).toEqual([{ kind: 'course', title: details.course_title }]);
});

test("a webinar's attendees evaluate it after the end, and the summary outlives them and it", async () => {
  const { admin, setClock } = webinars;
  const webinar_id = await webinars.schedule({ evaluation_required: true });
  const body = { webinar_id };
  const [absent, silent, ...vets] = await createVets(5);
  const submit = (vet, score = 1, comment = '') =>
    vet.call(calls.submitWebinarEvaluation, {
      body: { ...body, ...buildAnswers(score, ['Dr Rao', 'Dr Peñaflor'], comment) },
    });
  const requireEvaluation = (evaluation_required) =>
    admin.call(setAttendanceRule, { body: { ...body, evaluation_required } });
  setClock('13:30');
  for (const vet of [absent, silent, ...vets]) await webinars.enrol(vet, webinar_id);
  for (const vet of [silent, ...vets]) await vet.call(joinWebinar, { body });
  await expectRefusal(submit(silent), 403);
  setClock('15:00');
  await expectRefusal(submit(absent), 403);

  await Promise.all([submit(vets[0], 5, '<b>Good</b>'), submit(vets[1], 5), submit(vets[2], 3)]);
  expect(await vets[0].call(readVetWebinar, { params: { id: webinar_id } })).toMatchObject({
    evaluation_required: true,
    evaluated: true,
  });
  expect(await vets[0].call(webinarCertificate, { body })).toHaveProperty('certificate_url');
  const summary = await admin.call(calls.summariseWebinarEvaluations, { body });
  const rating = { count: 3, average: 4.33, distribution: [0, 0, 1, 0, 2] };
  expect(summary).toMatchObject({
    responses: 3,
    held_back: 0,
    questions: [{ label: 'Overall quality', ...rating }, { average: 3 }, { average: 3 }],
    speakers: ['Dr Peñaflor', 'Dr Rao'].map((label) => ({ label, ...rating })),
    comment_count: 1,
    comments: ['<b>Good</b>'],
  });

  await requireEvaluation(undefined);
  await expectRefusal(silent.call(webinarCertificate, { body }), 403);
  await requireEvaluation(false);
  expect(await silent.call(webinarCertificate, { body })).toHaveProperty('certificate_url');
  await expectRefusal(requireEvaluation(true), 403);

  await admin.call(deleteVets, { body: { user_id: [vets[0].id] } });
  await admin.call(deleteWebinar, { params: { id: webinar_id } });
  const activity = { kind: 'webinar', id: webinar_id };
  expect(await loadEvaluationSummary(portal.platform.db, activity)).toEqual(summary);
});

describe('the last answers', () => {
  const notIncluded = 'Not included, to keep vets anonymous:';
  let vets;
  beforeAll(async () => {
    vets = await createVets(5);
  });

  async function evaluate(activity, count) {
    const { db, clock } = portal.platform;
    // The newest vet first, so that the order of arrival is not that of any key.
    for (const [index, { id }] of vets
      .toSorted((a, b) => b.id - a.id)
      .slice(0, count)
      .entries()) {
      const speakers = index < 3 ? ['A'] : ['A', 'Added later'];
      const answers = buildAnswers(index + 1, speakers, `Comment ${index}`);
      const evaluated = { ...activity, title: '', speakers };
      await db.transaction((tx) =>
        saveEvaluation(tx, { id, country: 'India' }, evaluated, answers, clock.now()),
      );
    }
  }

  test.each([
    [2, 0, `${notIncluded} 2 evaluations, held back until there are 3.`],
    [
      4,
      4,
      `${notIncluded} 1 evaluation, held back until there are 3, or 14 days have passed since the webinar.`,
    ],
    [
      5,
      5,
      `${notIncluded} 2 evaluations, held back until there are 3, or 14 days have passed since the webinar.`,
    ],
  ])('of %i evaluations, a webinar shows %i after 14 days', async (count, shown, note) => {
    const activity = { kind: 'webinar', id: await webinars.schedule() };
    await evaluate(activity, count);
    async function summariseAt(time) {
      webinars.setClock(time, 28);
      await releaseLastWebinarEvaluations(portal.platform);
      return loadEvaluationSummary(portal.platform.db, activity);
    }

    expect(describeHeldBackEvaluations(await summariseAt('14:59'), 'webinar')).toBe(note);
    const summary = await summariseAt('15:01');
    const distribution = [1, 2, 3, 4, 5].map((score) => (score <= shown ? 1 : 0));
    expect(summary).toMatchObject({
      responses: shown,
      held_back: count - shown,
      speakers: shown > 0 ? [{ label: 'A', distribution }] : [],
      comment_count: shown,
    });
    expect(summary.comments).toHaveLength(shown);
  });

  test('a course shows them only once it is deleted, and a backup hides their order', async () => {
    const { db } = portal.platform;
    const { admin } = webinars;
    const id = await courseSeeds.createDraftCourse(
      admin,
      await courseSeeds.createCourseDetails(admin),
    );
    await evaluate({ kind: 'course', id }, 5);
    async function countShown() {
      await releaseLastCourseEvaluations(portal.platform);
      return (await loadEvaluationSummary(db, { kind: 'course', id })).responses;
    }
    expect(await countShown()).toBe(3);
    await admin.call(deleteCourse, { params: { id } });
    expect(await countShown()).toBe(5);

    const lines = [];
    await db.transaction(async (tx) => {
      const isOurs = sql`kind = 'course' and activity_id = ${id}`;
      for await (const batch of readJsonLines(tx, 'evaluators', isOurs)) lines.push(...batch);
    });
    expect(lines.map((line) => JSON.parse(line).account_id)).toEqual(
      vets.map((vet) => vet.id).toSorted((a, b) => a - b),
    );
  });
});

test('whatever the period and the speakers, a summary shows whole groups of three and nothing else', async () => {
  const { db } = portal.platform;
  const vets = await createVets(8);
  const submission = fc.record({
    score: fc.integer({ min: 1, max: 5 }),
    speakers: fc.subarray(['A', 'B'], { minLength: 1 }),
    commented: fc.boolean(),
  });
  const submissions = fc.array(submission, { minLength: 4, maxLength: vets.length });
  // A vet every ten days, so that groups span months.
  const getDay = (index) => `2031-0${1 + Math.floor((index + 1) / 3)}-${(index + 1) % 3}5`;
  let id = 1000;

  const showsWholeGroups = fc.asyncProperty(submissions, async (drawn) => {
    const activity = { kind: 'course', id: ++id };
    const all = drawn.map((each, index) => ({
      ...each,
      day: getDay(index),
      comment: each.commented ? `Comment ${index}` : '',
    }));
    for (const [index, { score, speakers, comment, day }] of all.entries()) {
      const vet = { id: vets[index].id, country: 'India' };
      const answers = buildAnswers(score, speakers, comment);
      await db.transaction((tx) =>
        saveEvaluation(tx, vet, { ...activity, title: '', speakers }, answers, new Date(day)),
      );
    }
    for (const day of [undefined, '2031-01-31', '2031-02-01', '2031-03-10']) {
      const getShown = (answers) =>
        answers.filter((_, index) =>
          answers[index - (index % 3) + 2]?.day.startsWith(day?.slice(0, 7) ?? ''),
        );
      const toRatings = (label, answers) => {
        const countScore = (score) => answers.filter((each) => each.score === score).length;
        return answers.length > 0 ? [{ label, distribution: [1, 2, 3, 4, 5].map(countScore) }] : [];
      };
      const shown = getShown(all);
      const comments = shown.map(({ comment }) => comment).filter(Boolean);
      const summary = await loadEvaluationSummary(db, activity, { from: day, to: day });
      expect({
        ...summary,
        questions: summary.questions.slice(0, 1),
        comments: summary.comments.toSorted(),
      }).toMatchObject({
        responses: shown.length,
        held_back: all.length % 3,
        questions: toRatings('Overall quality', shown),
        speakers: ['A', 'B'].flatMap((name) =>
          toRatings(name, getShown(all.filter(({ speakers }) => speakers.includes(name)))),
        ),
        comment_count: comments.length,
        comments,
      });
    }
  });
  await fc.assert(showsWholeGroups, { numRuns: 8, seed: 1 });
});
