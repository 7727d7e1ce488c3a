import { sendAnnouncement, listMailings, stopMailing } from '@vetportal/contract/announcements';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { setSubscription } from '@vetportal/contract/bulk-mail';
import { defaultRules } from '@vetportal/contract/course-rules';
import { saveOutsideActivity } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { importCredits } from '@vetportal/contract/imports';
import { createLearnersLink, listLearners } from '@vetportal/contract/learners';
import { completeLesson, enrolInCourse, submitQuiz } from '@vetportal/contract/learning';
import * as reminders from '@vetportal/contract/reminders';
import { createVetLearningLink, readVetLearning } from '@vetportal/contract/vet-learning';
import * as seeds from '@vetportal/test-support/seeds/courses';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { and, eq, sql } from 'drizzle-orm';
import fc from 'fast-check';
import xlsx from 'xlsx';
import { accounts } from '../accounts';
import { courses, enrolments, isOutOfAttempts, loadQuizStandings } from '../courses';

const portal = setUpPortal({ environment: () => ({ BULK_MAIL_PER_DAY: '2' }) });
let admin, course_id, reading, quiz;

beforeAll(async () => {
  admin = await portal.admin();
});
beforeEach(async () => {
  await portal.platform.db.execute(sql`delete from bulk_mail_sends`);
  const details = await seeds.createCourseDetails(admin, {
    course_country: ['India', 'Philippines'],
    credit: 2,
    rules: { ...defaultRules, max_attempts: 1 },
  });
  course_id = await seeds.createDraftCourse(admin, details);
  const chapter = await seeds.createDraftChapter(admin, course_id);
  reading = await seeds.createDraftReading(admin, chapter);
  quiz = await seeds.createDraftQuiz(admin, chapter);
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
});

async function enrol(details) {
  const vet = await portal.vet(details);
  await vet.call(enrolInCourse, { body: { course_id } });
  return vet;
}

const read = (vet) =>
  vet.call(completeLesson, { body: { course_id, lesson_id: reading.course_level2_id } });

async function takeCourse(vet, { passes }) {
  await read(vet);
  const [{ quiz_id, quiz_options }] = quiz.questions;
  const answer_id = [quiz_options[passes ? 0 : 1].quiz_details_id];
  await vet.call(submitQuiz, { body: { course_id, data: [{ question_id: quiz_id, answer_id }] } });
  return vet;
}

async function passDays(days) {
  const { clock, jobs } = portal.platform;
  clock.set(
    dayjs
      .utc(clock.now())
      .add(days * 24 + 1, 'hour')
      .toDate(),
  );
  admin = await portal.admin();
  await jobs.drain({ includeScheduled: true });
}

const suspend = ({ id }) =>
  portal.platform.db.update(accounts).set({ status: 'suspended' }).where(eq(accounts.id, id));
const list = (filters, by = admin) => by.call(listLearners, { body: { course_id, ...filters } });
const remind = (filters, by = admin) =>
  by.call(reminders.remindLearners, { body: { course_id, ...filters } });

async function countReminders(vets) {
  const counts = [];
  for (const { email } of vets) {
    const mail = await portal.mailTo(email);
    counts.push(mail.filter(({ subject }) => subject.startsWith('Reminder')).length);
  }
  return counts;
}

async function download(call, query, by = admin) {
  const { url } = await by.call(call, { query });
  const { Sheets } = xlsx.read((await portal.download(url)).rawPayload);
  return (name) => xlsx.utils.sheet_to_json(Sheets[name]);
}

test("each filter lists and counts the right learners, and only those of the admin's countries", async () => {
  const idle = await enrol({ name: 'José Peña', country: 'Philippines' });
  await passDays(9);
  const finisher = await takeCourse(await enrol(), { passes: true });
  const blocked = await takeCourse(await enrol({ name: '=1+1' }), { passes: false });
  await suspend(blocked);
  const ofIndia = await portal.admin({ role: 'admin', adminCountries: ['India'] });

  for (const [filters, vets, by] of [
    [{}, [blocked, finisher, idle]],
    [{ status: ['unfinished'] }, [blocked, idle]],
    [{ status: ['finished'] }, [finisher]],
    [{ status: ['finished', 'out_of_attempts'] }, [blocked, finisher]],
    [{ status: ['certificate_waiting'] }, []],
    [{ idle_days: 8 }, [idle]],
    [{ idle_days: 10 }, []],
    [{ idle_days: 8, status: ['finished'] }, []],
    [{ country: ['Philippines'] }, [idle]],
    [{ search: ['pena jo'] }, [idle]],
    [{}, [blocked, finisher], ofIndia],
    [{ country: ['Philippines'] }, [], ofIndia],
  ]) {
    const { results, count } = await list(filters, by);
    expect([filters, count, results.map(({ email }) => email)]).toEqual([
      filters,
      vets.length,
      vets.map(({ email }) => email),
    ]);
  }
  expect(await list({}, ofIndia)).toMatchObject({
    course: { enrolled: 2, finished: 1 },
    results: [
      { percentage: 50, suspended: true, quizzes: [{ grade: 0, attempts: 1, can_grant: true }] },
      { percentage: 100, certificate_status: 'valid', quizzes: [{ grade: 100, passed: true }] },
    ],
  });
  const getRows = await download(
    createLearnersLink,
    { course_id, status: ['unfinished'] },
    ofIndia,
  );
  expect(getRows('Learners')).toMatchObject([
    { Name: '=1+1', Status: 'Out of attempts', 'Progress (%)': 50, 'A quiz: best grade (%)': 0 },
  ]);
});

test('the filter for vets who are out of attempts agrees with what the quiz enforces', async () => {
  const { db, clock } = portal.platform;
  const [now, lessonId] = [clock.now(), quiz.course_level2_id];
  const oneIn = (times) => fc.noBias(fc.nat(times - 1)).map((n) => n === 0);
  const attempt = fc.record({ passed: oneIn(12), opens_round: oneIn(4), granted: oneIn(4) });
  const history = fc.record({
    attempts: fc.array(attempt, { maxLength: 7 }),
    unusedGrant: oneIn(4),
    minutesAgo: fc.constantFrom(0, 30, 59, 60, 200),
  });
  const histories = fc.sample(history, { seed: 1, numRuns: 150 });
  const { rows } = await db.execute(sql`
    with vets as (insert into accounts (email, standing, country, created_at)
      select n || '@attempts.example', 'suspended', 'India', now()
      from generate_series(1, ${histories.length}::int) n returning id)
    insert into enrolments (account_id, course_id, enrolled_at, last_active_at)
    select id, ${course_id}::int, now(), now() from vets returning id`);
  const ids = rows.map(({ id }) => id);
  const attempts = histories.flatMap(({ attempts, minutesAgo }, vet) =>
    attempts.map((each, index) => ({
      ...each,
      enrolment_id: ids[vet],
      index,
      at: dayjs.utc(now).subtract(minutesAgo + 20 * (attempts.length - 1 - index), 'minute'),
    })),
  );
  const grants = [
    ...attempts.filter(({ granted }) => granted),
    ...histories.flatMap(({ attempts, unusedGrant }, vet) =>
      unusedGrant ? { enrolment_id: ids[vet], index: attempts.length } : [],
    ),
  ];
  const toRows = (entries) => sql`json_to_recordset(${JSON.stringify(entries)}::text::json)
    as it (enrolment_id int, index int, passed boolean, opens_round boolean, at timestamptz)`;
  await db.execute(sql`
    insert into quiz_attempts (enrolment_id, lesson_id, grade, passed, opens_round, submitted_at)
    select enrolment_id, ${lessonId}::int, 0, passed, opens_round, at from ${toRows(attempts)}`);
  await db.execute(sql`insert into quiz_grants (enrolment_id, lesson_id, attempt_index, granted_at)
    select enrolment_id, ${lessonId}::int, index, now() from ${toRows(grants)}`);

  for (const max_attempts of [null, 1, 2, 3]) {
    for (const retry_after_minutes of [null, 60]) {
      const rules = { ...defaultRules, max_attempts, retry_after_minutes };
      await db.update(courses).set({ rules }).where(eq(courses.id, course_id));
      const getStanding = await loadQuizStandings(db, ids, now);
      const expected = ids.filter((id) => {
        const { passed, left } = getStanding(id, lessonId);
        return !passed && left === 0;
      });
      const found = await db
        .select({ id: enrolments.id })
        .from(enrolments)
        .where(and(eq(enrolments.courseId, course_id), isOutOfAttempts(course_id, now)))
        .orderBy(enrolments.id);
      expect(found.map(({ id }) => id)).toEqual(expected);
      expect(expected.length > 0).toBe(Boolean(max_attempts ?? retry_after_minutes));
    }
  }
});

test('two admins and the automatic reminder together mail a vet once, and skip who must be skipped', async () => {
  const vets = [await enrol(), await enrol(), await enrol(), await enrol(), await enrol()];
  const [first, , finishesMeanwhile, unsubscribed, suspended] = vets;
  await read(first);
  await unsubscribed.call(setSubscription, { body: { subscribed: false } });
  await suspend(suspended);
  const preview = () => admin.call(reminders.previewReminders, { body: { course_id } });
  expect(await preview()).toMatchObject({ recipients: 3, already_reminded: 0, unreachable: 2 });
  const announcement = { subject: 'a', text: 'b', unfinished_course_id: course_id, preview: true };
  expect(await admin.call(sendAnnouncement, { body: announcement })).toMatchObject({
    recipients: 3,
  });
  await expect(remind({ recipients: 2 })).rejects.toMatchObject({ status: 409 });

  const sent = await Promise.all([remind(), remind({}, await portal.admin())]);
  expect(sent.map(({ recipients }) => recipients).sort()).toEqual([0, 3]);
  expect(await countReminders(vets)).toEqual([1, 1, 0, 0, 0]);
  expect(await preview()).toMatchObject({ recipients: 0, already_reminded: 3 });
  const [{ text }] = await portal.mailTo(first.email);
  expect(text).toContain('50%');
  expect(text).toContain(`/course/${course_id}`);

  await takeCourse(finishesMeanwhile, { passes: true });
  await admin.call(reminders.setAutomaticReminder, { body: { course_id, idle_days: 1 } });
  await passDays(2);
  expect(await remind()).toMatchObject({ recipients: 0 });
  expect(await countReminders(vets)).toEqual([1, 1, 0, 0, 0]);
});

test('the automatic reminder waits for the idle days, spares who came back, and stays stopped', async () => {
  const vets = [await enrol(), await enrol(), await enrol(), await enrol()];
  await admin.call(reminders.setAutomaticReminder, { body: { course_id, idle_days: 3 } });
  await passDays(2);
  expect(await countReminders(vets)).toEqual([0, 0, 0, 0]);
  await passDays(1);
  expect(await countReminders(vets)).toEqual([1, 1, 0, 0]);
  await read(vets[2]);
  await read(vets[3]);
  await passDays(1);
  expect(await countReminders(vets)).toEqual([1, 1, 0, 0]);

  vets.push(await enrol());
  await passDays(3);
  expect(await countReminders(vets)).toEqual([1, 1, 1, 1, 0]);
  const [{ id }] = (await admin.call(listMailings)).results;
  await admin.call(stopMailing, { params: { id } });
  await passDays(1);
  expect(await countReminders(vets)).toEqual([1, 1, 1, 1, 0]);
  await remind();
  expect(await countReminders(vets)).toEqual([1, 1, 1, 1, 1]);
});

test("a vet's learning follows the filters, and contains nothing that they declared themselves", async () => {
  const vet = await takeCourse(await enrol(), { passes: true });
  const activity = { title: 'Private day', kind: 'Workshop', date: '2020-05-01', credit: 4 };
  await vet.call(saveOutsideActivity, { body: { ...activity, reflection: 'Private' } });
  const past = new File(
    [`Email,Activity,Date,Credit\n${vet.email},Équine day,2020-05-01,3`],
    'a.csv',
  );
  await admin.call(importCredits, { body: {}, files: { file: past } });
  const load = (filters) => admin.call(readVetLearning, { query: { user_id: vet.id, ...filters } });

  const learning = await load();
  expect(learning).toMatchObject({
    courses: [{ course_id, percentage: 100, quizzes: [{ grade: 100 }] }],
    certificates: [{ credit: 2, status: 'valid' }],
    totals: { certified_credit: 2, imported_credit: 3 },
  });
  for (const filters of [{ search: ['equine'] }, { to: '2020-05-01' }, { kind: ['imported'] }]) {
    expect(await load(filters)).toMatchObject({
      courses: [],
      certificates: [],
      imported_credits: [{ title: 'Équine day' }],
    });
  }
  const getRows = await download(createVetLearningLink, { user_id: vet.id });
  expect(getRows('Summary')).toContainEqual({ Item: 'Imported credit', Value: 3 });
  expect(getRows('Courses')).toMatchObject([{ 'Best grades': 'A quiz: 100%' }]);
  expect(JSON.stringify([learning, getRows('Summary')])).not.toMatch(/private|declared|outside/i);
});
