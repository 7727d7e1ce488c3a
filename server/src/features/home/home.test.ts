import { beforeAll, expect, test } from '@jest/globals';
import { vetHome, visitorHome, type Home } from '@vetportal/contract/home';
import { enrolInCourse } from '@vetportal/contract/learning';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import { createDraftCourse } from '@vetportal/test-support/seeds/courses';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let learner: Person;

beforeAll(async () => {
  const admin = await portal.admin();
  const course_id = await createPublishedCourse(admin, { course_title: 'Taken' });
  await createPublishedCourse(admin, { course_title: 'Newer' });
  await createPublishedCourse(admin, { course_title: 'Swine', course_country: ['Philippines'] });
  await createDraftCourse(admin);
  await uploadArticle(admin, buildArticleDetails(await createUniqueCategory(admin)));
  await createPublishedWebinar(admin, {});
  learner = await portal.vet();
  await learner.call(enrolInCourse, { body: { course_id } });
});

const getTitles = (home: Home) => ({
  begun: home.course_details.map((course) => course.course_title),
  popular: home.popular_courses.map((course) => course.course_title),
  articles: home.learning_content_details.map((article) => article.file_title),
  webinars: home.webinar_details.map((webinar) => webinar.webinar_title),
});

const indiaTitles = {
  begun: [],
  popular: ['Taken', 'Newer'],
  articles: ['Colostrum'],
  webinars: ['Ticks'],
};
const philippinesTitles = { begun: [], popular: ['Swine'], articles: [], webinars: [] };

test.each([
  ['a.pharma.in', indiaTitles],
  ['learn.example.ph:8080', philippinesTitles],
])("a visitor at %s sees that country's content, most enrolments first", async (host, titles) => {
  const response = await portal.app.inject({ url: visitorHome.path, headers: { host } });
  expect(getTitles(response.json())).toEqual(titles);
});

test('a visitor gets pictures, but no other file and no meeting link', async () => {
  const { body } = await portal.visitor.send(visitorHome);
  expect(body).toContain('.jpg');
  expect(body).not.toMatch(/\.pdf|\.png|meet\.example/);
});

test("a vet sees their unfinished courses, and their own country's content", async () => {
  expect(getTitles(await learner.call(vetHome))).toEqual({ ...indiaTitles, begun: ['Taken'] });
  const manilaVet = await portal.vet({ country: 'Philippines' });
  expect(getTitles(await manilaVet.call(vetHome))).toEqual(philippinesTitles);
});
