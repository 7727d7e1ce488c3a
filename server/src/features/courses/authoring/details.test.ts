import { beforeAll, describe, expect, test } from '@jest/globals';
import * as calls from '@vetportal/contract/authoring';
import type { CourseFields } from '@vetportal/contract/authoring';
import { only } from '../../../platform/db/rows';
import { files } from '../../../platform/files/tables';
import {
  courseDetails,
  draftChapter,
  draftCourse,
  draftReading,
} from '@vetportal/test-support/seeds/courses';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let admin: Person;
beforeAll(async () => {
  admin = await portal.admin();
});

const read = (id: number) => admin.call(calls.readCourse, { params: { id } });
const creator = (speaker_name: string, more = {}) => ({
  speaker_name,
  speaker_qualification: '',
  speaker_description: '',
  ...more,
});

async function storedFiles(): Promise<number> {
  await portal.platform.jobs.drain();
  return portal.platform.db.$count(files);
}

describe('creating a course', () => {
  test('it starts unpublished, and accepts comma-separated countries', async () => {
    const details = await courseDetails(admin, { credit: 1.5 });
    const sent = { ...details, species: undefined, course_country: 'Philippines, India' };

    expect(await read(await draftCourse(admin, sent as never))).toMatchObject({
      is_published: 'UNPUBLISHED',
      course_country: ['India', 'Philippines'],
      species: 'Canine',
      credit: 1.5,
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
    [{ speaker: [creator('')] }, 'Creator name is required'],
  ])('%j is rejected with the reason, and no file is stored', async (changes, message) => {
    const before = await storedFiles();
    const attempt = draftCourse(admin, await courseDetails(admin, changes));

    await expect(attempt).rejects.toMatchObject({ status: 400, message });
    expect(await storedFiles()).toBe(before);
  });

  test('a new creator may carry a temporary id of any shape', async () => {
    const ids = ['new-1', -1, 0.37, 1_700_000_000_000];
    const speaker = ids.map((speaker_id) => creator(`Dr ${speaker_id}`, { speaker_id }));
    const saved = await read(await draftCourse(admin, await courseDetails(admin, { speaker })));

    expect(saved.speaker.map((each) => each.speaker_name)).toEqual(ids.map((id) => `Dr ${id}`));
  });

  test('it needs an image', async () => {
    const attempt = admin.call(calls.createCourse, { body: { data: await courseDetails(admin) } });
    await expect(attempt).rejects.toMatchObject({ message: 'Course image is required' });
  });
});

describe('editing a course', () => {
  async function editable(changes?: Partial<CourseFields>) {
    const details = await courseDetails(admin, changes);
    return { ...details, course_id: await draftCourse(admin, details) };
  }

  test('of two admins who save the same revision concurrently, one gets a conflict and changes nothing', async () => {
    const course = await editable();
    const { revision } = await read(course.course_id);
    const save = (course_title: string) =>
      admin.send(calls.editCourse, { body: { data: { ...course, course_title, revision } } });

    const [first, second] = await Promise.all([save('First'), save('Second')]);

    expect([first.statusCode, second.statusCode].sort()).toEqual([200, 409]);
    const { course_title } = await read(course.course_id);
    expect(course_title).toBe(first.statusCode === 200 ? 'First' : 'Second');
  });

  test('an edit without revision or credit succeeds, and keeps the credit', async () => {
    const { credit, ...course } = await editable({ credit: 2 });
    const save = (data: typeof course & { credit?: null }) =>
      admin.call(calls.editCourse, { body: { data } });

    await save(course);
    expect(await save(course)).toMatchObject({ credit, revision: 3 });
    expect(await save({ ...course, credit: null })).toMatchObject({ credit: null });
  });

  test('flags add, edit and delete creators, but never the last', async () => {
    const course = await editable({ speaker: ['A', 'B', 'C'].map((name) => creator(name)) });
    const [, b, c] = (await read(course.course_id)).speaker;
    const save = (speaker: CourseFields['speaker']) =>
      admin.call(calls.editCourse, { body: { data: { ...course, speaker } } });

    const { speaker } = await save([
      creator('D', { speaker_id: 'temporary', is_add: true }),
      creator('', { speaker_id: b?.speaker_id, is_delete: true }),
      creator('Dr C', { speaker_id: c?.speaker_id, is_edit: true }),
    ]);

    expect(speaker.map((each) => each.speaker_name)).toEqual(['A', 'Dr C', 'D']);
    expect(speaker[1]?.speaker_id).toBe(c?.speaker_id);
    await expect(save(speaker.map((each) => ({ ...each, is_delete: true })))).rejects.toMatchObject(
      { status: 400 },
    );
    expect((await read(course.course_id)).speaker).toEqual(speaker);
  });

  test('replaced and deleted files are removed from storage', async () => {
    const before = await storedFiles();
    const data = await editable();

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
    expect(await storedFiles()).toBe(before + 2);

    const body = { data, is_video_deleted: true };
    expect(await admin.call(calls.editCourse, { body })).toMatchObject({ sas_video_path: null });
    expect(await storedFiles()).toBe(before + 1);

    await draftReading(admin, await draftChapter(admin, data.course_id));
    const deleted = await admin.send(calls.deleteCourse, { params: { id: data.course_id } });
    expect(deleted.statusCode).toBe(204);
    expect(await storedFiles()).toBe(before);
    await expect(read(data.course_id)).rejects.toMatchObject({ status: 404 });
  });
});

test('a course is published only once every chapter has a lesson', async () => {
  const course_id = await draftCourse(admin);
  const publish = () =>
    admin.call(calls.setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

  await expect(publish()).rejects.toThrow('Add a chapter with a lesson before publishing.');
  await draftReading(admin, await draftChapter(admin, course_id));
  const second = await draftChapter(admin, course_id);
  await expect(publish()).rejects.toThrow('Chapter 2 needs a lesson before publishing.');
  await draftReading(admin, second);
  await publish();

  expect(await read(course_id)).toMatchObject({
    is_published: 'PUBLISHED',
    course_duration: '00:20',
  });
});

describe('the list', () => {
  const list = (body: object, page = 1) =>
    admin.call(calls.listCourses, { query: { page }, body: body as never });
  const titles = async (body: object) =>
    (await list(body)).results.map((course) => course.course_title);

  test('search treats punctuation literally, and ignores accents', async () => {
    const wanted = {
      'FMD (cattle': 'FMD (cattle and buffalo)',
      "Johne's": "Johne's disease",
      '50%': 'Dextrose 50% in ketosis',
      penaflor: 'The Peñaflor method',
    };
    for (const course_title of [...Object.values(wanted), 'Dextrose 500 ml']) {
      await draftCourse(admin, await courseDetails(admin, { course_title }));
    }
    for (const [typed, title] of Object.entries(wanted)) {
      expect(await titles({ search: [typed] })).toEqual([title]);
    }
  });

  test('each filter narrows it, and the menus offer its creators', async () => {
    const course_title = 'Colic';
    const speaker = [creator('Dr Reyes')];
    const details = await courseDetails(admin, { course_title, species: 'Equine', speaker });
    portal.platform.clock.set(new Date('2020-03-01'));
    await draftCourse(admin, details);
    portal.platform.clock.set(null);

    for (const filter of [
      { category: [details.course_category] },
      { species: ['Equine'], is_published: 'UNPUBLISHED' },
      { creator: ['Dr Reyes'] },
      { search: ['reyes col'] },
      { show_course_from: { start_date: '2020-01-01', end_date: '2020-03-01' } },
    ]) {
      expect(await titles(filter)).toEqual([course_title]);
    }
    expect(await titles({ species: ['Equine'], is_published: 'PUBLISHED' })).toEqual([]);
    expect(await titles({ species: ['Equine'], show_course_from: { fixed: '6 Months' } })).toEqual(
      [],
    );
    const menus = await admin.call(calls.courseMenus);
    expect(menus.creator).toContainEqual({ speaker_name: 'Dr Reyes' });
  });

  test('it has ten to a page, newest first', async () => {
    const details = await courseDetails(admin);
    const ids = [];
    for (let count = 0; count < 11; count++) ids.push(await draftCourse(admin, details));

    const second = await list({ category: [details.course_category] }, 2);

    expect(second.count).toBe(11);
    expect(only(second.results).course_id).toBe(ids[0]);
  });
});
