import { beforeAll, describe, expect, test } from '@jest/globals';
import * as calls from '@vetportal/contract/authoring';
import type { CourseFields } from '@vetportal/contract/authoring';
import { creditRules } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import { eq, inArray } from 'drizzle-orm';
import { auditEntries } from '../../../platform/audit/tables';
import { expectOne } from '../../../platform/db/rows';
import { files } from '../../../platform/files/tables';
import { chapters, courses, creators, lessons, options, questions } from '../tables';
import { toExpectedCopy } from '@vetportal/test-support/portal/copied-rows';
import {
  buildQuestion,
  createCourseDetails,
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
  createDraftReading,
} from '@vetportal/test-support/seeds/courses';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let admin: Person;
beforeAll(async () => {
  admin = await portal.admin();
});

const loadCourse = (id: number) => admin.call(calls.readCourse, { params: { id } });
const createCreator = (speaker_name: string, overrides = {}) => ({
  speaker_name,
  speaker_qualification: '',
  speaker_description: '',
  ...overrides,
});

async function countStoredFiles(): Promise<number> {
  await portal.platform.jobs.drain();
  return portal.platform.db.$count(files);
}

describe('creating a course', () => {
  test('it starts unpublished, and accepts comma-separated countries', async () => {
    const details = await createCourseDetails(admin, { credit: 1.5 });
    const sent = { ...details, species: undefined, course_country: 'Philippines, India' };

    expect(await loadCourse(await createDraftCourse(admin, sent as never))).toMatchObject({
      is_published: 'UNPUBLISHED',
      course_country: ['India', 'Philippines'],
      species: 'Canine',
      credit: 1.5,
      rules: defaultRules,
      course_image_path: 'cover.jpg',
      sas_video_path: null,
      speaker: [{ speaker_name: 'Dr Menon' }],
    });
  });

  test.each<[Partial<CourseFields>, string]>([
    [{ course_title: '  ' }, 'Title is required'],
    [{ course_title: 'x'.repeat(101) }, 'Title can have at most 100 characters'],
    [{ course_category: 'Astrology' }, 'There is no category "Astrology"'],
    [{ course_country: [] }, 'Choose at least one country'],
    [{ speaker: [] }, 'A course needs at least one creator'],
    [{ speaker: [createCreator('')] }, 'Creator name is required'],
  ])('%j is rejected with the reason, and no file is stored', async (changes, message) => {
    const before = await countStoredFiles();
    const attempt = createDraftCourse(admin, await createCourseDetails(admin, changes));

    await expect(attempt).rejects.toMatchObject({ status: 400, message });
    expect(await countStoredFiles()).toBe(before);
  });

  test('a new creator may carry a temporary id of any shape', async () => {
    const ids = ['new-1', -1, 0.37, 1_700_000_000_000];
    const speaker = ids.map((speaker_id) => createCreator(`Dr ${speaker_id}`, { speaker_id }));
    const saved = await loadCourse(
      await createDraftCourse(admin, await createCourseDetails(admin, { speaker })),
    );

    expect(saved.speaker.map((each) => each.speaker_name)).toEqual(ids.map((id) => `Dr ${id}`));
  });

  test('it needs an image', async () => {
    const attempt = admin.call(calls.createCourse, {
      body: { data: await createCourseDetails(admin) },
    });
    await expect(attempt).rejects.toMatchObject({ message: 'Course image is required' });
  });
});

describe('editing a course', () => {
  async function createEditableCourse(changes?: Partial<CourseFields>) {
    const details = await createCourseDetails(admin, changes);
    return { ...details, course_id: await createDraftCourse(admin, details) };
  }

  test('of two admins who save the same revision concurrently, one gets a conflict and changes nothing', async () => {
    const course = await createEditableCourse();
    const { revision } = await loadCourse(course.course_id);
    const save = (course_title: string) =>
      admin.send(calls.editCourse, { body: { data: { ...course, course_title, revision } } });

    const [first, second] = await Promise.all([save('First'), save('Second')]);

    expect([first.statusCode, second.statusCode].sort()).toEqual([200, 409]);
    const { course_title } = await loadCourse(course.course_id);
    expect(course_title).toBe(first.statusCode === 200 ? 'First' : 'Second');
  });

  test('an edit without revision or credit succeeds, and keeps the credit', async () => {
    const { credit, ...course } = await createEditableCourse({ credit: 2 });
    const save = (data: typeof course & { credit?: null }) =>
      admin.call(calls.editCourse, { body: { data } });

    await save(course);
    expect(await save(course)).toMatchObject({ credit, revision: 3 });
    expect(await save({ ...course, credit: null })).toMatchObject({ credit: null });
  });

  test('a change of rules is audited with the old and new values, and no other edit is', async () => {
    const course = await createEditableCourse();
    const rules = { ...defaultRules, pass_mark: 70, max_attempts: 2 };
    for (const data of [course, { ...course, rules }, { ...course, rules }, course]) {
      await admin.call(calls.editCourse, { body: { data } });
    }

    const isRuleChange = eq(auditEntries.action, 'Changed course rules');
    expect(await portal.platform.db.select().from(auditEntries).where(isRuleChange)).toMatchObject([
      {
        subject: 'Mastitis control (Pass mark: 80% to 70%; Attempts at each quiz: No limit to 2)',
        countries: ['India'],
      },
    ]);
  });

  test('flags add, edit and delete creators, but never the last', async () => {
    const course = await createEditableCourse({
      speaker: ['A', 'B', 'C'].map((name) => createCreator(name)),
    });
    const [, b, c] = (await loadCourse(course.course_id)).speaker;
    const save = (speaker: CourseFields['speaker']) =>
      admin.call(calls.editCourse, { body: { data: { ...course, speaker } } });

    const { speaker } = await save([
      createCreator('D', { speaker_id: 'temporary', is_add: true }),
      createCreator('', { speaker_id: b?.speaker_id, is_delete: true }),
      createCreator('Dr C', { speaker_id: c?.speaker_id, is_edit: true }),
    ]);

    expect(speaker.map((each) => each.speaker_name)).toEqual(['A', 'Dr C', 'D']);
    expect(speaker[1]?.speaker_id).toBe(c?.speaker_id);
    await expect(save(speaker.map((each) => ({ ...each, is_delete: true })))).rejects.toMatchObject(
      { status: 400 },
    );
    expect((await loadCourse(course.course_id)).speaker).toEqual(speaker);
  });

  test('replaced and deleted files are removed from storage', async () => {
    const before = await countStoredFiles();
    const data = await createEditableCourse();

    const replaced = await admin.call(calls.editCourse, {
      body: { data, is_image_updated: true, is_video_updated: true },
      files: {
        course_image_path: fixture('card.png'),
        course_prevvideo_path: fixture('lesson.mp4'),
      },
    });
    expect(replaced).toMatchObject({
      course_image_path: 'card.png',
      course_prevvideo_path: 'lesson.mp4',
    });
    expect(await countStoredFiles()).toBe(before + 2);

    const body = { data, is_video_deleted: true };
    expect(await admin.call(calls.editCourse, { body })).toMatchObject({ sas_video_path: null });
    expect(await countStoredFiles()).toBe(before + 1);

    await createDraftReading(admin, await createDraftChapter(admin, data.course_id));
    const deleted = await admin.send(calls.deleteCourse, { params: { id: data.course_id } });
    expect(deleted.statusCode).toBe(204);
    expect(await countStoredFiles()).toBe(before);
    await expect(loadCourse(data.course_id)).rejects.toMatchObject({ status: 404 });
  });
});

test('a course is published only once every chapter has a lesson', async () => {
  const course_id = await createDraftCourse(admin);
  const publish = () =>
    admin.call(calls.setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

  await expect(publish()).rejects.toThrow('Add a chapter with a lesson before publishing.');
  await createDraftReading(admin, await createDraftChapter(admin, course_id));
  const second = await createDraftChapter(admin, course_id);
  await expect(publish()).rejects.toThrow('Chapter 2 needs a lesson before publishing.');
  await createDraftReading(admin, second);
  await publish();

  expect(await loadCourse(course_id)).toMatchObject({
    is_published: 'PUBLISHED',
    course_duration: '00:20',
  });
});

describe('copying a course', () => {
  const copy = async (course_id: number) =>
    (await admin.call(calls.duplicateCourse, { body: { course_id } })).course_id;

  async function loadRows(id: number) {
    const { db } = portal.platform;
    const lessonIds = db.select({ id: lessons.id }).from(lessons).where(eq(lessons.courseId, id));
    const isItsQuestion = inArray(questions.lessonId, lessonIds);
    const questionIds = db.select({ id: questions.id }).from(questions).where(isItsQuestion);
    return {
      course: expectOne(await db.select().from(courses).where(eq(courses.id, id))),
      creators: await db
        .select()
        .from(creators)
        .where(eq(creators.courseId, id))
        .orderBy(creators.position),
      chapters: await db
        .select()
        .from(chapters)
        .where(eq(chapters.courseId, id))
        .orderBy(chapters.id),
      lessons: await db.select().from(lessons).where(eq(lessons.courseId, id)).orderBy(lessons.id),
      questions: await db.select().from(questions).where(isItsQuestion).orderBy(questions.id),
      options: await db
        .select()
        .from(options)
        .where(inArray(options.questionId, questionIds))
        .orderBy(options.id),
    };
  }

  test('every column is copied, or left out on purpose, and files last as long as either course', async () => {
    const filesBefore = await countStoredFiles();
    const changes = {
      course_title: 'Udders',
      credit: 2,
      accreditation_number: 'A-1',
      rules: creditRules,
    };
    const course_id = await createDraftCourse(admin, await createCourseDetails(admin, changes));
    await createDraftReading(admin, await createDraftChapter(admin, course_id, 'One'));
    const pool = [
      buildQuestion('A?'),
      { ...buildQuestion('B?', ['Yes', 'No']), explanation: 'So' },
    ];
    await createDraftQuiz(admin, await createDraftChapter(admin, course_id, 'Two'), pool);
    await admin.call(calls.setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

    const courseId = await copy(course_id);

    const [from, to] = [await loadRows(course_id), await loadRows(courseId)];
    const id = expect.any(Number);
    expect(to).toEqual({
      course: toExpectedCopy(
        from.course,
        [
          ...([
            'subtitle',
            'description',
            'outcomes',
            'categoryId',
            'language',
            'species',
            'countries',
          ] as const),
          ...(['image', 'previewVideo', 'credit', 'rules', 'sourceWebinarId'] as const),
        ],
        {
          id,
          title: 'Udders (copy)',
          accreditationNumber: '',
          published: false,
          publishedAt: null,
          createdAt: expect.any(Date),
          revision: 1,
          overallRevision: 1,
        },
      ),
      creators: from.creators.map((row) =>
        toExpectedCopy(row, ['position', 'name', 'qualification', 'description'], { id, courseId }),
      ),
      chapters: from.chapters.map((row) =>
        toExpectedCopy(row, ['position', 'name'], { id, courseId, revision: 1 }),
      ),
      lessons: from.lessons.map((row, index) =>
        toExpectedCopy(
          row,
          ['position', 'name', 'type', 'file', 'seconds', 'captions', 'captionsVersion', 'draw'],
          { id, courseId, chapterId: to.chapters[index]?.id, revision: 1 },
        ),
      ),
      questions: from.questions.map((row) =>
        toExpectedCopy(row, ['position', 'text', 'image', 'explanation'], {
          id,
          lessonId: to.lessons[1]?.id,
        }),
      ),
      options: from.options.map((row, index) =>
        toExpectedCopy(row, ['position', 'text', 'image', 'correct'], {
          id,
          questionId: to.questions[Math.floor(index / 2)]?.id,
        }),
      ),
    });
    const found = await admin.call(calls.listCourses, {
      body: { search: ['udders copy'] } as never,
    });
    expect(found.results).toMatchObject([{ course_id: courseId }]);

    await admin.call(calls.deleteCourse, { params: { id: course_id } });
    await admin.call(calls.setCourseStatus, {
      body: { course_id: courseId, is_published: 'PUBLISHED' },
    });
    expect(await countStoredFiles()).toBe(filesBefore + 2);
    expect((await portal.download((await loadCourse(courseId)).sas_image_path)).statusCode).toBe(
      200,
    );
    await admin.call(calls.deleteCourse, { params: { id: courseId } });
    expect(await countStoredFiles()).toBe(filesBefore);
  });

  test('a long title is cut between whole letters', async () => {
    const start = 'x'.repeat(92);
    const details = await createCourseDetails(admin, { course_title: `${start}किसान` });
    const { course_title } = await loadCourse(await copy(await createDraftCourse(admin, details)));
    expect(course_title).toBe(`${start} (copy)`);
  });
});

describe('the list', () => {
  const list = (body: object, page = 1) =>
    admin.call(calls.listCourses, { query: { page }, body: body as never });
  const listTitles = async (body: object) =>
    (await list(body)).results.map((course) => course.course_title);

  test('search treats punctuation literally, and ignores accents', async () => {
    const titleBySearch = {
      'FMD (cattle': 'FMD (cattle and buffalo)',
      "Johne's": "Johne's disease",
      '50%': 'Dextrose 50% in ketosis',
      penaflor: 'The Peñaflor method',
    };
    for (const course_title of [...Object.values(titleBySearch), 'Dextrose 500 ml']) {
      await createDraftCourse(admin, await createCourseDetails(admin, { course_title }));
    }
    for (const [searchText, title] of Object.entries(titleBySearch)) {
      expect(await listTitles({ search: [searchText] })).toEqual([title]);
    }
  });

  test('each filter narrows it, and the menus offer its creators', async () => {
    const course_title = 'Colic';
    const speaker = [createCreator('Dr Reyes')];
    const details = await createCourseDetails(admin, { course_title, species: 'Equine', speaker });
    portal.platform.clock.set(new Date('2020-03-01'));
    await createDraftCourse(admin, details);
    portal.platform.clock.set(null);

    for (const filter of [
      { category: [details.course_category] },
      { species: ['Equine'], is_published: 'UNPUBLISHED' },
      { creator: ['Dr Reyes'] },
      { search: ['reyes col'] },
      { show_course_from: { start_date: '2020-01-01', end_date: '2020-03-01' } },
    ]) {
      expect(await listTitles(filter)).toEqual([course_title]);
    }
    expect(await listTitles({ species: ['Equine'], is_published: 'PUBLISHED' })).toEqual([]);
    expect(
      await listTitles({ species: ['Equine'], show_course_from: { fixed: '6 Months' } }),
    ).toEqual([]);
    const menus = await admin.call(calls.courseMenus);
    expect(menus.creator).toContainEqual({ speaker_name: 'Dr Reyes' });
  });

  test('it has ten to a page, newest first', async () => {
    const details = await createCourseDetails(admin);
    const ids = [];
    for (let count = 0; count < 11; count++) ids.push(await createDraftCourse(admin, details));

    const second = await list({ category: [details.course_category] }, 2);

    expect(second.count).toBe(11);
    expect(expectOne(second.results).course_id).toBe(ids[0]);
  });
});
