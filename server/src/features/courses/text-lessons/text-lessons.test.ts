import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { duplicateCourse, setCourseStatus } from '@vetportal/contract/authoring';
import { deleteLesson, readCurriculum, saveLesson } from '@vetportal/contract/authoring-curriculum';
import * as learning from '@vetportal/contract/learning';
import { readLessonText, saveTextLesson, viewLessonText } from '@vetportal/contract/text-lessons';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import * as seeds from '@vetportal/test-support/seeds/courses';
import { eq } from 'drizzle-orm';
import { auditEntries } from '../../../platform/audit/tables';
import { expectOne } from '../../../platform/db/rows';
import { files } from '../../../platform/files/tables';

const portal = setUpPortal();
let admin: Person;
let chapter: seeds.ChapterIds;
beforeAll(async () => {
  admin = await portal.admin();
});
beforeEach(async () => {
  chapter = await seeds.createDraftChapter(admin, await seeds.createDraftCourse(admin));
});

const withPicture = (name: string) => `<p>Look</p><img data-picture="${name}" alt="An udder">`;
const addIllustrated = async () =>
  (await seeds.createDraftText(admin, chapter, withPicture('new'), { new: fixture('card.png') }))
    .course_level2_id;
const read = (id: number) => admin.call(readLessonText, { params: { id } });
const edit = (course_level2_id: number, html: string, revision?: number) =>
  admin.call(saveTextLesson, {
    body: { data: { ...chapter, course_level2_id, content_name: 'Edited', html, revision } },
  });

/** Whether the clean-up of unused files leaves this one. */
async function isKept(key: string): Promise<boolean> {
  await portal.platform.files.discard([key]);
  return (await portal.platform.db.$count(files, eq(files.key, key))) === 1;
}

test('a vet gets the text and its pictures only when enrolled, and once it is unlocked', async () => {
  const { course_id } = chapter;
  const first = await seeds.createDraftText(admin, chapter, `<p>${'word '.repeat(450)}</p>`);
  expect(first).toMatchObject({
    file_type: 'Reading Material',
    is_text: true,
    duration: '180 sec',
    sas_file_path: null,
  });
  chapter = await seeds.createDraftChapter(admin, course_id, 'Two');
  const course_level2_id = await addIllustrated();
  const vet = await portal.vet();
  const view = () => vet.call(viewLessonText, { body: { course_level2_id } });

  await expect(view()).rejects.toMatchObject({ status: 404 });
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });
  await expect(view()).rejects.toThrow('Please enroll');
  await vet.call(learning.enrolInCourse, { body: { course_id } });
  await expect(view()).rejects.toThrow('Please complete previous chapters');
  const body = { course_id, lesson_id: first.course_level2_id };
  expect(await vet.call(learning.completeLesson, { body })).toMatchObject({
    course_completion: 50,
  });

  const { html, pictures } = await view();
  const { picture_id, sas_file_path } = expectOne(pictures);
  expect(html).toBe(withPicture(picture_id));
  expect((await portal.download(sas_file_path)).headers['content-type']).toBe('image/png');
});

test('an edit is sanitised and audited, and keeps a picture while the text names it', async () => {
  const id = await addIllustrated();
  const { html, pictures } = await read(id);
  const key = expectOne(pictures).picture_id;

  await edit(id, `${html}<p onclick="run()">More<script>run()</script></p>`, 1);
  expect(await read(id)).toMatchObject({ html: `${html}<p>More</p>`, revision: 2 });
  expect(await isKept(key)).toBe(true);

  await edit(id, '<p>Words only</p>', 2);
  expect(await isKept(key)).toBe(false);
  await expect(edit(id, html, 2)).rejects.toMatchObject({ code: 'revision_conflict' });
  const isEdit = eq(auditEntries.action, 'Edited text lesson');
  expect(await portal.platform.db.$count(auditEntries, isEdit)).toBe(2);
});

test("a text cannot name another lesson's file", async () => {
  const { html } = await read(await addIllustrated());
  await expect(seeds.createDraftText(admin, chapter, html)).rejects.toMatchObject({
    fields: { 'data.html': expect.stringContaining('is not stored') },
  });
});

test("a copy of the course has the text, and its pictures outlive the original's", async () => {
  const id = await addIllustrated();
  const original = await read(id);
  const copy = await admin.call(duplicateCourse, { body: { course_id: chapter.course_id } });
  await admin.call(deleteLesson, { params: { id } });

  const { lessons } = expectOne(
    await admin.call(readCurriculum, { params: { id: copy.course_id } }),
  );
  expect((await read(expectOne(lessons).course_level2_id)).html).toBe(original.html);
  expect(await isKept(expectOne(original.pictures).picture_id)).toBe(true);
});

test('a text and a file never replace each other, but the older call can rename a text', async () => {
  const pdf = await seeds.createDraftReading(admin, chapter);
  await expect(edit(pdf.course_level2_id, 'Words')).rejects.toThrow('cannot become a text lesson');

  const { course_level2_id } = await seeds.createDraftText(admin, chapter);
  const file_type = 'Reading Material' as const;
  const body = { data: { ...chapter, course_level2_id, content_name: 'Renamed', file_type } };
  await expect(
    admin.call(saveLesson, { body, files: { file_url: fixture('reading.pdf') } }),
  ).rejects.toThrow('A text lesson cannot become');
  expect(expectOne(await admin.call(saveLesson, { body })).lessons[1]).toMatchObject({
    content_name: 'Renamed',
    is_text: true,
  });
});
