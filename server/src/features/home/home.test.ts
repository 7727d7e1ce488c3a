import { beforeAll, expect, test } from '@jest/globals';
import { vetHome, visitorHome, type Home } from '@vetportal/contract/home';
import { enrolInCourse } from '@vetportal/contract/learning';
import { articleIn, newCategory, uploadArticle } from '@vetportal/test-support/seeds/articles';
import { draftCourse } from '@vetportal/test-support/seeds/courses';
import { offerCourse, offerWebinar } from '@vetportal/test-support/seeds/published-content';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let learner: Person;

beforeAll(async () => {
  const admin = await portal.admin();
  const course_id = await offerCourse(admin, { course_title: 'Taken' });
  await offerCourse(admin, { course_title: 'Newer' });
  await offerCourse(admin, { course_title: 'Swine', course_country: ['Philippines'] });
  await draftCourse(admin);
  await uploadArticle(admin, articleIn(await newCategory(admin)));
  await offerWebinar(admin, {});
  learner = await portal.vet();
  await learner.call(enrolInCourse, { body: { course_id } });
});

const titlesIn = (home: Home) => ({
  begun: home.course_details.map((course) => course.course_title),
  popular: home.popular_courses.map((course) => course.course_title),
  articles: home.learning_content_details.map((article) => article.file_title),
  webinars: home.webinar_details.map((webinar) => webinar.webinar_title),
});

const inIndia = {
  begun: [],
  popular: ['Taken', 'Newer'],
  articles: ['Colostrum'],
  webinars: ['Ticks'],
};
const inPhilippines = { begun: [], popular: ['Swine'], articles: [], webinars: [] };

test.each([
  ['a.pharma.in', inIndia],
  ['learn.example.ph:8080', inPhilippines],
])("a visitor at %s sees that country's content, most enrolments first", async (host, offers) => {
  const response = await portal.app.inject({ url: visitorHome.path, headers: { host } });
  expect(titlesIn(response.json())).toEqual(offers);
});

test('a visitor gets pictures, but no other file and no meeting link', async () => {
  const { body } = await portal.visitor.send(visitorHome);
  expect(body).toContain('.jpg');
  expect(body).not.toMatch(/\.pdf|\.png|meet\.example/);
});

test("a vet sees their unfinished courses, and their own country's content", async () => {
  expect(titlesIn(await learner.call(vetHome))).toEqual({ ...inIndia, begun: ['Taken'] });
  const inManila = await portal.vet({ country: 'Philippines' });
  expect(titlesIn(await inManila.call(vetHome))).toEqual(inPhilippines);
});
