import {
  deleteMyAccount,
  downloadMyData,
  readProfile,
  saveProfile,
} from '@vetportal/contract/accounts';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { openCertificate } from '@vetportal/contract/certificates';
import * as cpd from '@vetportal/contract/cpd';
import * as learning from '@vetportal/contract/learning';
import { markArticle, readArticle } from '@vetportal/contract/library';
import * as queries from '@vetportal/contract/queries';
import * as webinarCalls from '@vetportal/contract/webinars';
import { sql } from 'drizzle-orm';
import { accounts, approveVets } from './features/accounts';
import { listReferencingColumns } from './platform/db/references';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import {
  createDraftChapter,
  createDraftCourse,
  createDraftQuiz,
  createDraftReading,
} from '@vetportal/test-support/seeds/courses';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { createPublishedWebinar } from '@vetportal/test-support/seeds/published-content';
import { password, signUp } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// One vet uses every feature, and puts this word in every text field.
const secret = 'Zanzibar';

const portal = setUpPortal();
let owner, other, ids, card, webinarStart;

const buildProfile = (word) => ({
  full_name: word,
  occupation: 'Student',
  countryCode: '+91',
  phone_number: '9876543210',
  clinic_name: word,
  clinic_address: word,
  clinic_city: word,
  clinic_state: 'Goa',
  clinic_pincode: '403001',
});
const buildActivity = (title) => ({ title, kind: 'Reading', date: '2020-01-01' });

async function exportData(vet) {
  return { ...JSON.parse(await (await vet.call(downloadMyData)).text()), downloadedAt: null };
}

async function finishCourse(admin) {
  const course_id = await createDraftCourse(admin);
  const chapter = await createDraftChapter(admin, course_id);
  const reading = {
    course_id,
    lesson_id: (await createDraftReading(admin, chapter)).course_level2_id,
  };
  const {
    course_level2_id,
    questions: [question],
  } = await createDraftQuiz(admin, chapter);
  const data = [
    { question_id: question.quiz_id, answer_id: [question.quiz_options[0].quiz_details_id] },
  ];
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

  await owner.call(learning.enrolInCourse, { body: { course_id } });
  await owner.call(learning.completeLesson, { body: reading });
  await owner.call(learning.submitQuiz, { body: { course_id, lesson_id: course_level2_id, data } });
  await owner.call(learning.rateCourse, { body: { course_id, course_rating: 5 } });
  await owner.call(learning.bookmarkCourse, { body: { course_id, bookmark_flag: 'Y' } });
  return reading;
}

async function joinWebinar(admin) {
  const webinar_id = await createPublishedWebinar(admin, {});
  const { starts_at } = await owner.call(webinarCalls.readVetWebinar, {
    params: { id: webinar_id },
  });
  await owner.call(webinarCalls.registerForWebinar, { body: { webinar_id, type: 'register' } });
  webinarStart = new Date(starts_at);
  portal.platform.clock.set(webinarStart);
  await owner.call(webinarCalls.joinWebinar, { body: { webinar_id } });
  return webinar_id;
}

beforeAll(async () => {
  const admin = await portal.admin();
  [owner, other] = [await signUp(portal), await portal.vet()];
  const files = { business_card_url: fixture('card.png') };
  card = (await owner.call(saveProfile, { body: buildProfile(secret), files }))
    .sas_business_card_path;
  await portal.platform.db.transaction((tx) => approveVets(tx, portal.platform, [owner.id]));

  const category = await createUniqueCategory(admin);
  const lesson = await finishCourse(admin);
  const learning_content_id = await uploadArticle(admin, buildArticleDetails(category));
  await owner.call(markArticle, { body: { learning_content_id, type: 'rating', rating: 4 } });
  ids = {
    ...lesson,
    learning_content_id,
    webinar_id: await joinWebinar(admin),
    ...(await owner.call(cpd.saveOutsideActivity, { body: buildActivity(secret) })),
    query_id: (
      await owner.call(queries.askAboutCourse, {
        body: { module_id: lesson.course_id, query_text: secret },
      })
    ).query_id,
    certificate_id: (await owner.call(cpd.cpdRecord)).certificates[0].certificate_id,
    // The server must ignore these, although they identify the owner.
    email: owner.email,
    user_id: owner.id,
  };
});

beforeEach(() => portal.platform.clock.set(webinarStart));

/** Makes every vet's call with the owner's ids, and lists those that return the owner's data. */
async function findCallsShowingOwner(vet) {
  const logoutPathPattern = /\/(revoke|logout)\/?$/;
  const paths = [];
  for (const { method, path, audience } of portal.calls) {
    if (
      audience === 'admin' ||
      audience === 'public' ||
      logoutPathPattern.test(path) ||
      method === 'DELETE'
    )
      continue;
    const { body, statusCode } = await portal.app.inject({
      method,
      url: path.replace(':id', ids.certificate_id),
      query: ids,
      payload: method === 'GET' ? undefined : ids,
      headers: { authorization: `Bearer ${vet.token}` },
    });
    expect([path, statusCode]).not.toEqual([path, 500]);
    if ([secret, owner.email, card.split('?')[0]].some((marker) => body.includes(marker)))
      paths.push(path);
  }
  return paths;
}

test("no call shows a vet another's name, address, card, query or record", async () => {
  expect(await findCallsShowingOwner(await portal.vet())).toEqual([]);
  // Control: the same calls do return the data to its owner.
  expect(await findCallsShowingOwner(owner)).toEqual(
    expect.arrayContaining(
      [readProfile, downloadMyData, cpd.cpdRecord, queries.listVetQueries, openCertificate].map(
        ({ path }) => path,
      ),
    ),
  );
});

test("a vet gains nothing from another's progress, grades, ratings, bookmarks or enrolment", async () => {
  const body = ids;
  await other.call(learning.enrolInCourse, { body });
  expect(await other.call(learning.viewCourse, { body })).toMatchObject([
    { course_completion: 0, user_rating: null },
  ]);
  expect(await other.call(learning.viewGrades, { body })).toMatchObject({ attempted: [] });
  expect(await other.call(learning.describeCourse, { body })).toMatchObject({ bookmark: 'N' });
  expect(await other.call(readArticle, { body })).toMatchObject({ user_status: { rating: 0 } });
  await expect(other.call(learning.courseCertificate, { query: ids })).rejects.toMatchObject({
    status: 403,
  });
  await expect(other.call(webinarCalls.joinWebinar, { body })).rejects.toMatchObject({
    status: 403,
  });
});

test("a vet cannot change another's data by sending its ids or the owner's", async () => {
  const ownersData = await exportData(owner);
  const attempts = [
    [queries.followUpQuery, { body: { ...ids, query_answer: 'Mine now' } }, 404],
    [cpd.saveOutsideActivity, { body: { ...ids, ...buildActivity('Mine now') } }, 404],
    [cpd.deleteOutsideActivity, { params: { id: ids.activity_id } }, 404],
    [deleteMyAccount, { body: { ...ids, password } }, 400],
    // These succeed, but change only the caller's data.
    [saveProfile, { body: { ...ids, ...buildProfile('Other') } }, 200],
    [markArticle, { body: { ...ids, type: 'rating', rating: 1 } }, 200],
    [learning.bookmarkCourse, { body: { ...ids, bookmark_flag: 'N' } }, 200],
    [webinarCalls.registerForWebinar, { body: { ...ids, type: 'unregister' } }, 200],
  ];
  for (const [call, input, status] of attempts) {
    expect([call.path, (await other.send(call, input)).statusCode]).toEqual([call.path, status]);
  }
  expect(await exportData(owner)).toEqual(ownersData);
});

test("deleting an account removes all of its rows, and none of another's", async () => {
  const { db } = portal.platform;
  const othersData = await exportData(other);
  await owner.call(deleteMyAccount, { body: { password } });

  for (const { table, column } of await listReferencingColumns(db, accounts)) {
    const { rows } = await db.execute(
      sql`select from ${sql.identifier(table)} where ${sql.identifier(column)} = ${owner.id}`,
    );
    expect([table, rows.length]).toEqual([table, 0]);
  }
  expect(await exportData(other)).toEqual(othersData);
});
