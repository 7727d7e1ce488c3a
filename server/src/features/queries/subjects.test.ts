import { beforeAll, expect, test } from '@jest/globals';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { enrolInCourse } from '@vetportal/contract/learning';
import { deleteArticle } from '@vetportal/contract/library';
import * as calls from '@vetportal/contract/queries';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
let admin: Person;

beforeAll(async () => {
  admin = await portal.admin();
});

const toAskInput = (module_id: number) => ({ body: { module_id, query_text: 'Which dose?' } });
const firstPage = { query: { page: 1 }, body: {} as never };
const listThreads = async (vet: Person) =>
  (await vet.call(calls.listVetQueries, firstPage)).results;

test('a query takes the category of its article, links to it, and outlives it', async () => {
  const vet = await portal.vet();
  const category = await createUniqueCategory(admin);
  const id = await uploadArticle(admin, buildArticleDetails(category));
  const body = { ...toAskInput(id).body, query_category: 'Another', content_type: 'Courses' };
  await vet.call(calls.askAboutArticle, { body });

  const unchangedFields = {
    content_type: 'Learning Content',
    query_category: category,
    module_title: 'Colostrum',
  };
  expect(await listThreads(vet)).toMatchObject([
    { ...unchangedFields, module_link: `/article/${id}` },
  ]);

  await admin.call(deleteArticle, { params: { id } });
  expect(await listThreads(vet)).toMatchObject([{ ...unchangedFields, module_link: null }]);
  await expect(vet.call(calls.askAboutArticle, toAskInput(id))).rejects.toMatchObject({
    status: 404,
  });
});

test('an unpublished course can be asked about and opened only by its learners', async () => {
  const [learner, unenrolledVet] = [await portal.vet(), await portal.vet()];
  const course_id = await createPublishedCourse(admin, { course_title: 'Mastitis' });
  await learner.call(enrolInCourse, { body: { course_id } });
  await unenrolledVet.call(calls.askAboutCourse, toAskInput(course_id));
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'UNPUBLISHED' } });

  await learner.call(calls.askAboutCourse, toAskInput(course_id));
  await expect(unenrolledVet.call(calls.askAboutCourse, toAskInput(course_id))).rejects.toThrow(
    'no such course',
  );
  expect(await listThreads(learner)).toMatchObject([{ module_link: `/course/${course_id}` }]);
  expect(await listThreads(unenrolledVet)).toMatchObject([
    { module_title: 'Mastitis', module_link: null },
  ]);
});

test('a published webinar can be asked about, and vets and admins get links to their own pages', async () => {
  const vet = await portal.vet();
  const id = await createPublishedWebinar(admin, {});
  const draft = await createPublishedWebinar(admin, { is_published: 'UNPUBLISHED' });

  await vet.call(calls.askAboutWebinar, toAskInput(id));
  await expect(vet.call(calls.askAboutWebinar, toAskInput(draft))).rejects.toThrow(
    'no such webinar',
  );

  expect(await listThreads(vet)).toMatchObject([{ module_link: `/webinarVetDetail?id=${id}` }]);
  const { results } = await admin.call(calls.listAdminQueries, firstPage);
  expect(results[0]?.module_link).toBe(`/webinarAdminDetail?id=${id}`);
});
