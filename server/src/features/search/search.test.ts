import { beforeAll, expect, test } from '@jest/globals';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { saveLesson } from '@vetportal/contract/authoring-curriculum';
import { vetHome } from '@vetportal/contract/home';
import {
  completeLesson,
  describeCourse,
  enrolInCourse,
  exploreCourses,
} from '@vetportal/contract/learning';
import { answerQuery, askGeneralQuery } from '@vetportal/contract/queries';
import { searchPortal } from '@vetportal/contract/search';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import * as articles from '@vetportal/test-support/seeds/articles';
import * as seeds from '@vetportal/test-support/seeds/courses';
import { setUpWebinars } from '@vetportal/test-support/seeds/webinars';
import fc from 'fast-check';
import { splitAroundMiddle, toTypoPattern } from './typos';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
let admin: Person;
let vet: Person;
let course_id: number;
let firstLessonId: number;

const search = (q: string, who = vet) => who.call(searchPortal, { query: { q: [q], page: 1 } });
const find = async (q: string, who = vet) =>
  (await search(q, who)).results.map(({ kind, title }) => `${kind}: ${title}`);
const publish = (id: number) =>
  admin.call(setCourseStatus, { body: { course_id: id, is_published: 'PUBLISHED' } });

async function addCourse(changes: object): Promise<seeds.ChapterIds> {
  const id = await seeds.createDraftCourse(
    admin,
    await seeds.createCourseDetails(admin, { course_country: ['India'], ...changes }),
  );
  return seeds.createDraftChapter(admin, id);
}

beforeAll(async () => {
  [admin, vet] = [await portal.admin(), await portal.vet()];
  const first = await addCourse({
    course_title: 'Mastitis control',
    course_description: 'For herds of cows or buffaloes.',
    outcomes: '• Score a paddle\n2. Take a sample',
    credit: 2,
  });
  course_id = first.course_id;
  firstLessonId = (await seeds.createDraftText(admin, first, '<p>Strip the foremilk.</p>'))
    .course_level2_id;
  const second = await seeds.createDraftChapter(admin, course_id, 'Two');
  const captions =
    'WEBVTT\n\n00:01.000 --> 00:02.000\nHello\n\n01:05.000 --> 01:07.000\nDip in <b>iodine</b>\n';
  await admin.call(saveLesson, {
    body: { data: { ...second, content_name: 'Teat care', file_type: 'Video' } },
    files: { file_url: fixture('lesson.mp4'), captions: new File([captions], 'a.vtt') },
  });
  await admin.call(saveLesson, {
    body: { data: { ...second, content_name: 'Handout', file_type: 'Reading Material' } },
    files: { file_url: await articles.createTextPdf(['Cover', 'Use cloxacillin at drying off']) },
  });
  await publish(course_id);
  await seeds.createDraftText(admin, await addCourse({ course_title: 'Unreleased zebra' }));
  const abroad = await addCourse({ course_title: 'Carabao care', course_country: ['Philippines'] });
  await seeds.createDraftText(admin, abroad);
  await publish(abroad.course_id);
  const category = await articles.createUniqueCategory(admin);
  await articles.uploadArticle(
    admin,
    articles.buildArticleDetails(category, { file_title: 'Milk quality', file_country: ['India'] }),
    await articles.createTextPdf(['Cover', 'Subclinical mastitis raises the cell count']),
  );
  await portal.platform.jobs.drain();
});

test('one search finds every kind, with the passage and the place', async () => {
  await webinars.schedule({ webinar_title: 'Mastitis live', webinar_country: ['India'] });
  const { results } = await search('MASTITIS');
  expect(results).toMatchObject([
    { kind: 'course', path: `/course/${course_id}` },
    { kind: 'webinar', title: 'Mastitis live' },
    { kind: 'article', path: expect.stringMatching(/page=2$/) },
  ]);
  expect((await search('buffalo')).results[0]?.passage).toContainEqual({
    text: 'buffalo',
    match: true,
  });
  expect(await find('mastitis teat')).toEqual(['lesson: Teat care']);
  expect(await find('paddle')).toEqual(['course: Mastitis control']);
});

test("drafts and another country's content are not found, even by a near word", async () => {
  for (const q of ['zebra', 'zebre', 'carabao', 'carabau', '%', '\\', "zq'(["])
    expect(await search(q)).toMatchObject({ results: [], corrected: null });
});

test("a lesson's content is found only once it is unlocked", async () => {
  const learner = await portal.vet();
  const findContent = async () =>
    (
      await Promise.all(
        ['foremilk', 'iodine', 'iodone', 'cloxacillin'].map((q) => search(q, learner)),
      )
    ).flatMap(({ results }) =>
      results.map(({ title, path }) => `${title} ${/at=\d+/.exec(path)?.[0] ?? ''}`.trim()),
    );
  expect(await findContent()).toEqual([]);
  await learner.call(enrolInCourse, { body: { course_id } });
  expect(await findContent()).toEqual(['Notes']);
  expect((await search('teat', learner)).results).toMatchObject([{ locked: true, passage: [] }]);
  expect((await learner.call(vetHome)).resume).toMatchObject({
    content_name: 'Notes',
    duration: '60 sec',
  });
  await learner.call(completeLesson, { body: { course_id, lesson_id: firstLessonId } });
  expect(await findContent()).toEqual([
    'Notes',
    'Teat care at=65',
    'Teat care at=65',
    'Handout at=2',
  ]);
  expect((await learner.call(vetHome)).resume).toMatchObject({ content_name: 'Teat care' });
});

test('only the public part of a query is found, and its spelling does not hide the right word', async () => {
  const asker = await portal.vet();
  const { query_id } = await asker.call(askGeneralQuery, {
    body: { query_text: 'Is it mastitys?' } as never,
  });
  expect(await find('mastitys')).not.toContain('query: Is it mastitys?');
  await admin.call(answerQuery, {
    body: { query_id, query_answer: 'Culture it', submit: 'Public' },
  });
  await admin.call(answerQuery, { body: { query_id, query_answer: 'Confidential', submit: '' } });
  expect(await find('culture')).toEqual(['query: Is it mastitys?']);
  expect(await find('confidential')).toEqual([]);
  expect(await find('mastitys')).toEqual(
    expect.arrayContaining(['course: Mastitis control', 'query: Is it mastitys?']),
  );
});

test.each(['mastitus', 'nastitis', 'mastiitis', 'masitis', 'mastiits'])(
  '%s is forgiven',
  async (typo) => {
    const { corrected, results } = await search(`control ${typo}`);
    expect([corrected, results[0]?.title]).toEqual(['control mastitis', 'Mastitis control']);
  },
);

test('any one wrong, added or missing letter fits the pattern, and leaves a half whole', () => {
  const edits = fc.tuple(
    fc.stringMatching(/^[a-z]{6,12}$/),
    fc.nat(),
    fc.nat(1),
    fc.constantFrom('', 'q'),
  );
  fc.assert(
    fc.property(edits, ([word, at, removed, added]) => {
      const typo = Array.from(word)
        .toSpliced(at % word.length, removed, added)
        .join('');
      expect(word).toMatch(new RegExp(`^(?:${toTypoPattern(typo)})`));
      expect(splitAroundMiddle(typo).some((half) => word.includes(half))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('the catalogue sorts and filters by length and credit, and shows an outline with no files', async () => {
  const short = await addCourse({ course_title: 'Short' });
  await seeds.createDraftText(admin, short);
  await publish(short.course_id);
  const list = async (body: object) =>
    (await vet.call(exploreCourses, { query: { page: 1 }, body } as never)).results.map(
      (each) => each.course_title,
    );
  expect(await list({ sort: 'longest' })).toEqual(['Mastitis control', 'Short']);
  expect(await list({ sort: 'shortest' })).toEqual(['Short', 'Mastitis control']);
  expect(await list({ course_credit: ['Over 1 credit'] })).toEqual(['Mastitis control']);
  expect(await list({ course_credit: ['No credit'], course_length: ['Up to 15 min'] })).toEqual([
    'Short',
  ]);
  expect(await list({ course_length: ['Over 1 h'] })).toEqual([]);

  const { outcomes, outline } = await vet.call(describeCourse, { body: { course_id } });
  expect(outcomes).toEqual(['Score a paddle', 'Take a sample']);
  expect(outline.map(({ lessons }) => lessons.length)).toEqual([1, 2]);
  expect(JSON.stringify(outline)).not.toContain('file_path');
});
