import * as announcements from '@vetportal/contract/announcements';
import { setAuthenticatorPolicy } from '@vetportal/contract/authenticator';
import * as courses from '@vetportal/contract/authoring';
import * as curriculum from '@vetportal/contract/authoring-curriculum';
import * as quizzes from '@vetportal/contract/authoring-quiz';
import { getOperationName } from '@vetportal/contract/call';
import { editBranding } from '@vetportal/contract/branding';
import * as categories from '@vetportal/contract/categories';
import { saveCertificateSettings } from '@vetportal/contract/certificate-waits';
import * as certificates from '@vetportal/contract/certificates';
import * as choices from '@vetportal/contract/choices';
import * as conversions from '@vetportal/contract/conversions';
import { setCpdTarget } from '@vetportal/contract/cpd';
import { hideFirstSteps, markNotificationsSeen } from '@vetportal/contract/dashboard';
import * as mail from '@vetportal/contract/failed-mail';
import * as imports from '@vetportal/contract/imports';
import * as library from '@vetportal/contract/library';
import * as users from '@vetportal/contract/management';
import { inviteMembers } from '@vetportal/contract/member-invitations';
import { saveModuleSettings } from '@vetportal/contract/module-data';
import * as organisation from '@vetportal/contract/organisation';
import * as queries from '@vetportal/contract/queries';
import { grantAttempt } from '@vetportal/contract/quiz-attempts';
import * as releases from '@vetportal/contract/releases';
import { remindLearners, setAutomaticReminder } from '@vetportal/contract/reminders';
import * as speakers from '@vetportal/contract/speakers';
import { saveTextLesson } from '@vetportal/contract/text-lessons';
import * as webinars from '@vetportal/contract/webinars-admin';
import * as attendance from '@vetportal/contract/webinars-attendance';
import { duplicateWebinar, makeRecordingCourse } from '@vetportal/contract/webinars-series';
import { sql } from 'drizzle-orm';
import { listPortalTables } from './platform/backup/tables';
import { generateValidInputs } from '@vetportal/test-support/fuzz/valid-inputs';
import { encodeRequest } from '@vetportal/test-support/fuzz/encode-request';
import { createPortalFixture } from '@vetportal/test-support/fuzz/portal-fixture';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// Each row is a call, the path of its revision field, and any input that cannot be generated.

/** Calls that increment the revision of what they change. */
const edits = [
  [courses.editCourse, 'body.data.revision'],
  [curriculum.saveChapter, 'body.revision'],
  [curriculum.saveLesson, 'body.data.revision'],
  [saveTextLesson, 'body.data.revision'],
  [quizzes.saveQuiz, 'body.data.revision'],
  [quizzes.renameQuiz, 'body.revision'],
  [quizzes.setQuizDraw, 'body.revision'],
  [quizzes.editQuestion, 'body.revision'],
  [quizzes.addOption, 'body.revision'],
  [library.editArticle, 'body.revision'],
  [categories.renameCategory, 'body.revision'],
  [organisation.editOrganisation, 'body.revision'],
  [users.changeAdminRole, 'body.revision', { role: 'speaker' }],
  [saveModuleSettings, 'body.revision'],
  [setAutomaticReminder, 'body.revision'],
  [editBranding, 'body.revision'],
  [setCpdTarget, 'body.revision'],
  [saveCertificateSettings, 'body.revision'],
  [certificates.reissueCertificate, 'body.revision'],
  [certificates.reissueWebinarCertificates, 'body.revision', { certificate_id: 2 }],
  [webinars.editWebinar, 'body.data.revision'],
  [webinars.correctWebinar, 'body.revision'],
  [webinars.correctWebinarCredit, 'body.revision'],
  [webinars.uploadRecording, 'body.revision'],
  [attendance.setAttendanceRule, 'body.revision'],
];

/** Calls that fail or do nothing when repeated. */
const actions = [
  [courses.setCourseStatus, 'body.overall_revision'],
  [courses.deleteCourse, 'query.overall_revision'],
  [curriculum.moveChapter, 'body.seen_order'],
  [curriculum.moveLesson, 'body.seen_order'],
  [curriculum.deleteChapter, 'query.overall_revision'],
  [curriculum.deleteLesson, 'query.revision'],
  [quizzes.deleteQuestion, 'query.revision'],
  [quizzes.deleteOption, 'query.revision'],
  [grantAttempt, 'body.revision'],
  [library.deleteArticle, 'query.revision'],
  [categories.deleteCategory, 'query.revision'],
  [organisation.publishTerms, 'body.revision'],
  [organisation.publishTerms, 'body.edited_version'],
  [webinars.deleteWebinar, 'query.revision'],
  [attendance.importAttendance, 'body.revision'],
  [users.decideRegistrations, 'body.revisions'],
  [users.deleteVets, 'body.revisions'],
  [users.removeAdmins, 'body.revisions'],
  [users.resendAdminInvitation, 'body.revision'],
  [users.withdrawAdminInvitation, 'body.revision'],
  [users.decideChange, 'body.revision'],
  [users.suspendVets, 'body.revisions'],
  [users.correctVet, 'body.revision'],
  [queries.answerQuery, 'body.read_through'],
  [queries.setQueryVisibility, 'body.read_through', { query_id: 1, query_visibilty: 'Public' }],
  [queries.setPublicPhotos, 'body.revision', { query_id: 3, public_photos: [1] }],
  [queries.archiveQueries, 'body.read_through'],
  [queries.deleteQueries, 'body.read_through', { query_id: [1] }],
  [releases.promoteModule, 'body.revision'],
  [releases.rollBackModule, 'body.revision'],
  [releases.removeModule, 'body.revision'],
];

const exemptCallsByReason = {
  'it adds something, and replaces nothing': [
    courses.createCourse,
    courses.duplicateCourse,
    announcements.sendAnnouncement,
    announcements.sendTestAnnouncement,
    quizzes.addQuestion,
    quizzes.addQuestions,
    library.createArticle,
    categories.createCategory,
    choices.addChoice,
    imports.importVets,
    imports.importCredits,
    inviteMembers,
    remindLearners,
    users.addAdmin,
    webinars.createWebinar,
    duplicateWebinar,
    makeRecordingCourse,
    releases.createReleaseToken,
    releases.publishModules,
  ],
  'what it acts on cannot be edited': [
    choices.removeChoice,
    certificates.revokeCertificate,
    imports.undoCreditImport,
    mail.resendLetter,
    mail.discardLetter,
    releases.revokeReleaseToken,
  ],
  'it asks for all of them, whatever they are by now': [
    certificates.revokeWebinarCertificates,
    mail.resendFailedMail,
    conversions.retryCourseConversions,
    conversions.retryWebinarConversions,
    announcements.stopMailing,
    announcements.resumeMailing,
    markNotificationsSeen,
  ],
  'it sets the one state that it names, and can be undone': [
    attendance.correctAttendance,
    speakers.assignCourseSpeaker,
    speakers.assignWebinarSpeaker,
    queries.restoreQueries,
    hideFirstSteps,
    setAuthenticatorPolicy,
  ],
};

const portal = setUpPortal();
let portalFixture;
beforeAll(async () => {
  portalFixture = await createPortalFixture(portal);
});
beforeEach(() => portalFixture.restore());

function send(call, validInput) {
  const { headers, ...request } = encodeRequest(call, validInput);
  const authorization = `Bearer ${portalFixture.getToken(call)}`;
  return portal.app.inject({ ...request, headers: { ...headers, authorization } });
}

function withValue(input, [name, ...rest], value) {
  return { ...input, [name]: rest.length > 0 ? withValue(input[name], rest, value) : value };
}

/** Sends `revision` at `path`, wrapped in an array if the call takes one revision per item. */
function sendWithRevision(call, validInput, path, revision) {
  const names = path.split('.');
  const { type } = names.reduce((schema, name) => (schema.fields ?? schema)[name], call);
  return send(call, withValue(validInput, names, type === 'array' ? [revision] : revision));
}

async function hashTables() {
  const { db } = portal.platform;
  const hashes = (await listPortalTables(db))
    // A rejected call has already stored its file, which is cleaned up later as unreferenced.
    .filter((table) => table !== 'files')
    .map(
      (table) =>
        `(select md5(string_agg(it::text, '' order by it::text)) from ${table} it) ${table}`,
    );
  return (await db.execute(sql.raw(`select ${hashes.join()}`))).rows[0];
}

/** Makes the call with no revision, and returns the first input that succeeds. */
async function applyWithoutRevision(call, body) {
  const reasons = [];
  for (const generated of generateValidInputs(call, portalFixture)) {
    const validInput = body ? { ...generated, body: { ...generated.body, ...body } } : generated;
    const response = await send(call, validInput);
    if (response.statusCode < 300) return validInput;
    reasons.push(response.json().message);
  }
  throw new Error(`No input was accepted: ${reasons.join(' ')}`);
}

async function expectConflict(call, validInput, path, revision) {
  // A thread's revision is its last reply.
  const code = path.endsWith('read_through') ? queries.unreadRepliesCode : 'revision_conflict';
  const before = await hashTables();
  const response = await sendWithRevision(call, validInput, path, revision);
  expect([response.statusCode, response.json().code]).toEqual([409, code]);
  expect(await hashTables()).toEqual(before);
}

/** The fixture's archived query has no reply to leave unread, so this archives one that has. */
async function prepareCall(call) {
  if (call !== queries.deleteQueries) return;
  await applyWithoutRevision(queries.archiveQueries, { query_id: [1] });
}

const toTestCases = (rows) =>
  rows.map(([call, path, body]) => [getOperationName(call), path, call, body]);

test.each(toTestCases(edits))(
  "%s rejects a %s from before another admin's edit",
  async (_, path, call, body) => {
    const validInput = await applyWithoutRevision(call, body);
    await portalFixture.restore();

    // The other admin saves with the current revision, which is the only one accepted.
    let revision = 1;
    while (
      revision < 20 &&
      (await sendWithRevision(call, validInput, path, revision)).statusCode === 409
    )
      revision++;
    expect(revision).toBeLessThan(20);

    await expectConflict(call, validInput, path, revision);
  },
);

test.each(toTestCases(actions))('%s rejects an old %s', async (_, path, call, body) => {
  await prepareCall(call);
  const validInput = await applyWithoutRevision(call, body);
  await portalFixture.restore();
  await prepareCall(call);
  await expectConflict(call, validInput, path, 0);
});

test('every change that an admin can make is covered, or has a reason to need no revision', () => {
  const listed = [...edits, ...actions].map(([call]) => call);
  const exempt = Object.values(exemptCallsByReason).flat();
  const missing = portal.calls
    .filter(({ kind, audience }) => kind === 'mutation' && audience.includes('admin'))
    .filter((call) => !listed.includes(call) && !exempt.includes(call));
  expect(missing.map(getOperationName)).toEqual([]);
});

test.each([
  ['its details', courses.editCourse, {}],
  ['a lesson', curriculum.saveLesson, {}],
  ['a question', quizzes.addQuestion, {}],
  ['its status', courses.setCourseStatus, { course_id: 1, is_published: 'UNPUBLISHED' }],
])('a course is not deleted after an unseen change to %s', async (_, call, body) => {
  const admin = portal.withToken(portalFixture.getToken(call));
  const params = { id: 1 };
  const remove = ({ overall_revision }) =>
    admin.call(courses.deleteCourse, { params, query: { overall_revision } });
  const seen = await admin.call(courses.readCourse, { params });
  await applyWithoutRevision(call, body);

  await expect(remove(seen)).rejects.toMatchObject({ code: 'revision_conflict' });
  await remove(await admin.call(courses.readCourse, { params }));
});

test('a move succeeds with the order that its admin saw, and fails after another move', async () => {
  const admin = portal.withToken(portalFixture.getToken(curriculum.moveLesson));
  const body = { course_level2_id: 1, course_level1_id: 1, sequence_id: 2, seen_order: [1, 2, 3] };
  await admin.call(curriculum.moveLesson, { body });
  await expect(admin.call(curriculum.moveLesson, { body })).rejects.toMatchObject({
    code: 'revision_conflict',
  });
});
