import { setCourseStatus } from '@vetportal/contract/authoring';
import { readFirstSteps } from '@vetportal/contract/dashboard';
import { enrolInCourse, viewCourse } from '@vetportal/contract/learning';
import { editOrganisation } from '@vetportal/contract/organisation';
import * as calls from '@vetportal/contract/public-pages';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import fc from 'fast-check';
import { summarise } from './link-preview';

const portal = setUpPortal();
let admin, course, swineCourse, webinar, draftWebinar, article;

const get = (url, headers) => portal.app.inject({ url, headers });
const read = (call, id) => portal.visitor.call(call, { params: { id } });
const setPublicPages = (public_pages) => admin.call(editOrganisation, { body: { public_pages } });

beforeAll(async () => {
  admin = await portal.admin();
  course = await createPublishedCourse(admin, { course_title: 'Udders', credit: 1.5 });
  swineCourse = await createPublishedCourse(admin, {
    course_title: 'Swine',
    course_country: ['Philippines'],
  });
  webinar = await createPublishedWebinar(admin, { webinar_country: ['India', 'Philippines'] });
  draftWebinar = await createPublishedWebinar(admin, { is_published: 'UNPUBLISHED' });
  article = await uploadArticle(admin, buildArticleDetails(await createUniqueCategory(admin)));
});

const listPublicUrls = () => [
  '/api/public/courses/',
  `/api/public/courses/${course}/`,
  `/api/public/webinars/${webinar}/`,
  `/api/public/articles/${article}/`,
  `/files/public/course/${course}`,
  `/files/public/webinar/${webinar}`,
  '/sitemap.xml',
  '/robots.txt',
];
const fetchStatuses = async () => [
  ...new Set(await Promise.all(listPublicUrls().map(async (url) => (await get(url)).statusCode))),
];

test('nothing is public until it is turned on, which First steps offers', async () => {
  expect(await fetchStatuses()).toEqual([404]);
  expect((await admin.call(readFirstSteps)).public_pages).toBe(false);
  await setPublicPages(true);
  expect(await fetchStatuses()).toEqual([200]);
  expect((await admin.call(readFirstSteps)).public_pages).toBe(true);

  expect(await admin.call(editOrganisation, { body: { name: 'Other' } })).toMatchObject({
    public_pages: true,
  });
  await setPublicPages(false);
  expect(await fetchStatuses()).toEqual([404]);
});

describe('with public pages on', () => {
  beforeAll(() => setPublicPages(true));

  test('a course has its outline, length, credit and schema.org data', async () => {
    const page = await read(calls.readPublicCourse, course);
    expect(page).toMatchObject({
      title: 'Udders',
      credit: 1.5,
      duration_seconds: 600,
      outline: [{ lessons: [{ type: 'Quiz' }] }],
    });
    expect(JSON.parse(page.structured_data)).toMatchObject({
      '@type': 'Course',
      name: 'Udders',
      image: portal.platform.settings.publicUrl + page.picture,
      hasCourseInstance: { courseWorkload: 'PT10M' },
    });
  });

  test("a webinar has its time by each country's clocks", async () => {
    expect((await read(calls.readPublicWebinar, webinar)).times).toEqual([
      expect.stringMatching(/15:30 to 16:30 in India$/),
      expect.stringMatching(/18:00 to 19:00 in the Philippines$/),
    ]);
  });

  test('no page has a signed address, a file or a meeting link', async () => {
    for (const url of listPublicUrls().slice(1, 4))
      expect((await get(url)).body).not.toMatch(/signature|\.pdf|\.png|meet\.example/);
  });

  test('a picture needs no signature, and comes in the sizes of a card too', async () => {
    const { picture } = await read(calls.readPublicCourse, course);
    expect((await get(picture)).headers['content-type']).toBe('image/jpeg');
    expect((await get(`${picture}&width=400`)).headers['content-type']).toBe('image/webp');
  });

  test("the catalogue has the host's country's courses, and can be searched", async () => {
    const list = async (host, query = '') =>
      (await get(`/api/public/courses/${query}`, { host }))
        .json()
        .results.map(({ course_title }) => course_title);
    expect(await list('learn.example.in')).toEqual(['Udders']);
    expect(await list('learn.example.ph')).toEqual(['Swine']);
    expect(await list('learn.example.in', '?search=udder')).toEqual(['Udders']);
    expect(await list('learn.example.in', '?search=swine')).toEqual([]);
  });

  test('a draft looks like an id that does not exist, but opens for a vet who is enrolled', async () => {
    const vet = await portal.vet();
    const body = { course_id: swineCourse };
    await vet.call(enrolInCourse, { body });
    await admin.call(setCourseStatus, { body: { ...body, is_published: 'UNPUBLISHED' } });

    for (const [start, id] of [
      ['/api/public/courses', swineCourse],
      ['/files/public/course', swineCourse],
      ['/api/public/webinars', draftWebinar],
      ['/files/public/webinar', draftWebinar],
    ]) {
      const [draft, unknown] = [await get(`${start}/${id}`), await get(`${start}/999999`)];
      expect([draft.statusCode, draft.body]).toEqual([404, unknown.body]);
    }
    expect(await vet.call(viewCourse, { body })).toMatchObject([{ course_name: 'Swine' }]);

    const { publicUrl } = portal.platform.settings;
    expect((await get('/sitemap.xml')).body.match(/(?<=<loc>)[^<]+/g)).toEqual(
      [
        '/',
        '/courses',
        `/course/${course}`,
        `/webinarVetDetail?id=${webinar}`,
        `/article/${article}`,
      ].map((path) => publicUrl + path),
    );
  });
});

test('a summary is the start of the description, on one line and with no broken character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' }), (description) => {
      const summary = summarise(description);
      expect(Array.from(summary).length).toBeLessThanOrEqual(200);
      expect(summary.isWellFormed()).toBe(true);
      expect(description.replace(/\s+/g, ' ').trim().startsWith(summary.replace(/…$/, ''))).toBe(
        true,
      );
    }),
    { seed: 1 },
  );
});
