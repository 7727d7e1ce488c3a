import { createCategory } from '@vetportal/contract/categories';
import * as calls from '@vetportal/contract/dashboard';
import { dayjs } from '@vetportal/contract/dayjs';
import { enrolInCourse, rateCourse, submitQuiz } from '@vetportal/contract/learning';
import { editOrganisation } from '@vetportal/contract/organisation';
import { eq } from 'drizzle-orm';
import {
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
  buildQuestion,
} from '@vetportal/test-support/seeds/courses';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { courses } from './features/courses/tables';
import { articleRatings, articles } from './features/library/tables';
import { queries } from './features/queries/tables';
import { webinarAttendance, webinarEnrolments, webinars } from './features/webinars/tables';

const portal = setUpPortal();
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

const loadFigures = (country) => admin.call(calls.readFigures, { body: { country } });
const getCounts = (rows) => rows.map(({ count }) => count);
const insert = async (table, row) =>
  (await portal.platform.db.insert(table).values(row).returning())[0];

test('an empty portal has zeroes, and first steps that get ticked off', async () => {
  const empty = await loadFigures();
  expect(empty).toMatchObject({ vet_count: 0, top_5_rated_material: [], top_10_cities: [] });
  expect(getCounts(empty.weekly_new_registation)).toEqual(Array(12).fill(0));
  expect(Object.values(await admin.call(calls.readFirstSteps))).not.toContain(true);

  await admin.call(editOrganisation, { body: { name: 'VA', contact_address: 'a@example.org' } });
  await admin.call(createCategory, { body: { category_name: 'Surgery' } });
  expect(await admin.call(calls.readFirstSteps)).toMatchObject({
    organisation: true,
    category: true,
    content: false,
    vet: false,
  });
});

test("a week begins on Monday in the country's time zone", async () => {
  portal.platform.clock.set(new Date('2020-03-18T12:00Z'));
  const signUp = (time, status) =>
    portal.vet({
      country: 'Philippines',
      status,
      createdAt: new Date(time),
      approvedAt: new Date(time),
    });
  await signUp('2020-03-15T16:00Z', 'rejected');
  await signUp('2020-03-15T15:59Z', 'approved');
  await signUp('2019-12-29T15:59Z', 'approved');

  const { weekly_new_registation: weeks, vet_count_by_week } = await loadFigures('Philippines');
  expect(weeks[0]).toEqual({ week_start: '2019-12-30', count: 0 });
  expect(weeks.slice(-2)).toEqual([
    { week_start: '2020-03-09', count: 1 },
    { week_start: '2020-03-16', count: 1 },
  ]);
  expect(getCounts(vet_count_by_week)).toEqual([...Array(10).fill(1), 2, 2]);
});

describe('with three vets in India and one abroad', () => {
  let course;
  beforeAll(async () => {
    const now = portal.platform.clock.now();
    const first = await portal.vet({ city: 'PUNE' });
    const second = await portal.vet({ city: 'Pune', occupation: 'Student' });
    await portal.vet({ city: 'Agra' });
    const foreignVet = await portal.vet({ city: 'Cebu', country: 'Philippines' });
    await portal.vet({ city: 'Agra', status: 'rejected' });

    const course_id = await createDraftCourse(admin);
    const chapter = await createDraftChapter(admin, course_id);
    const quiz = await createDraftQuiz(
      admin,
      chapter,
      ['Easy?', 'Hard?', 'Fair?'].map((text) => buildQuestion(text)),
    );
    [course] = await portal.platform.db
      .update(courses)
      .set({ published: true, publishedAt: now })
      .where(eq(courses.id, course_id))
      .returning();
    const attempt = async (vet, choices) => {
      await vet.call(enrolInCourse, { body: { course_id } });
      const data = quiz.questions.map(({ quiz_id, quiz_options }, index) => ({
        question_id: quiz_id,
        answer_id: [quiz_options[choices[index]].quiz_details_id],
      }));
      const lesson = { chapter_id: chapter.course_level1_id, lesson_id: quiz.course_level2_id };
      await vet.call(submitQuiz, { body: { course_id, ...lesson, data } });
    };
    await attempt(first, [0, 1, 0]);
    await attempt(first, [0, 0, 0]);
    await attempt(second, [0, 1, 1]);
    await attempt(foreignVet, [1, 1, 1]);
    await first.call(rateCourse, { body: { course_id, course_rating: 4 } });

    const { categoryId, image, language, species } = course;
    const content = { categoryId, species, description: '', createdAt: now, countries: ['India'] };
    for (const [title, scores, countries] of [
      ['Colic', [5, 4], ['India']],
      ['Elsewhere', [5], ['Philippines']],
    ]) {
      const article = await insert(articles, {
        ...content,
        ...{ title, countries, authors: [], contentType: 'Article', file: image },
        ...{ textState: 'none', updatedAt: now },
      });
      for (const [index, score] of scores.entries()) {
        const accountId = [first, second][index].id;
        await insert(articleRatings, { articleId: article.id, accountId, score });
      }
    }

    const { id: webinarId } = await insert(webinars, {
      ...content,
      ...{ title: 'Ticks', link: '', association: '', language, image, invitation: image },
      ...{
        published: true,
        closesEarly: false,
        startsAt: now,
        endsAt: dayjs.utc(now).add(1, 'day').toDate(),
      },
    });
    for (const vet of [first, second, foreignVet]) {
      const enrolmentKey = { webinarId, accountId: vet.id };
      await insert(webinarEnrolments, { ...enrolmentKey, enrolledAt: now, toldAt: now });
      await insert(webinarAttendance, { ...enrolmentKey, attended: vet !== first });
    }
  });

  test("every graph counts India's approved vets only", async () => {
    const india = await loadFigures();
    expect(india).toMatchObject({
      vet_count: 3,
      occupation_distribution: [
        { occupation: 'Private Practitioner', percentage_val: 66.7 },
        { occupation: 'Student', percentage_val: 33.3 },
      ],
      webinar_adoption_analysis: [{ WEBINAR_TITLE: 'Ticks', REGISTERED: 2, ATTENDED: 1 }],
      top_5_rated_material: [
        { title: 'Colic', type: 'Article', avg_rating: 4.5, ratings: 2 },
        { title: course.title, type: 'Course', avg_rating: 4, ratings: 1 },
      ],
      top_10_cities: [
        { city: 'Pune', count: 2 },
        { city: 'Agra', count: 1 },
      ],
    });
    expect(getCounts(india.vet_adoption_analysis)).toEqual([3, 2, 1, 1]);
  });

  test('a course shows who enrolled and finished, and the questions most often missed', async () => {
    expect(await admin.call(calls.listCourseFigures, { body: {} })).toMatchObject({
      count: 1,
      results: [
        {
          enrolled: 2,
          finished: 1,
          most_missed: [
            { question: 'Hard?', missed: 2, answered: 3 },
            { question: 'Fair?', missed: 1, answered: 3 },
          ],
        },
      ],
    });
  });
});

test('notifications are paged, and each admin marks each list as seen for themselves', async () => {
  const { clock } = portal.platform;
  const read = (who, page = 1) => who.call(calls.listNotifications, { query: { page } });
  for (let number = 0; number < 11; number++) {
    await portal.vet({ status: 'pending', name: `Vet ${number}` });
  }
  for (const status of ['unanswered', 'answered', 'archived']) {
    const now = clock.now();
    await insert(queries, { text: status, status, type: 'General', createdAt: now, activeAt: now });
  }
  expect((await read(admin)).unanswered_queries).toMatchObject([{ query_text: 'unanswered' }]);
  expect((await read(admin, 2)).pending_users).toMatchObject([{ full_name: 'Vet 0' }]);

  await admin.call(calls.markNotificationsSeen, { body: { status: 'pending_users' } });
  clock.set(dayjs.utc(clock.now()).add(1, 'minute').toDate());
  await portal.vet({ status: 'pending' });
  expect((await read(admin)).totals).toEqual({
    pending_users: { count: 12, unseen: 1 },
    unanswered_queries: { count: 1, unseen: 1 },
  });
  expect((await read(await portal.admin())).totals.pending_users.unseen).toBe(12);
});
