import { beforeAll, describe, expect, test } from '@jest/globals';
import * as courses from '@vetportal/contract/authoring';
import { saveChapter } from '@vetportal/contract/authoring-curriculum';
import * as certificates from '@vetportal/contract/certificates';
import { enrolInCourse } from '@vetportal/contract/learning';
import { adminArticleMenus, listAdminArticles } from '@vetportal/contract/library';
import * as queries from '@vetportal/contract/queries';
import * as speakers from '@vetportal/contract/speakers';
import { registerForWebinar } from '@vetportal/contract/webinars';
import * as webinars from '@vetportal/contract/webinars-admin';
import * as attendance from '@vetportal/contract/webinars-attendance';
import { desc, eq } from 'drizzle-orm';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import {
  buildArticleDetails,
  createUniqueCategory,
  uploadArticle,
} from '@vetportal/test-support/seeds/articles';
import { issueCertificate } from '@vetportal/test-support/seeds/certificates';
import { createCourseDetails, createDraftCourse } from '@vetportal/test-support/seeds/courses';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import { auditEntries } from '../../platform/audit/tables';
import { accounts } from '../accounts';

const portal = setUpPortal();
const both = ['India', 'Philippines'];
const outOfScope = { status: 403, code: 'out_of_scope' };
let master, india, manila, speaker, asha, jose;
let draft, shared, draftWebinar, sharedWebinar;

const named = (speaker_name) => ({ speaker: [{ speaker_name }] });
const getCreators = (menu) => menu.map(({ speaker_name }) => speaker_name);
const updateAccount = ({ id }, values) =>
  portal.platform.db.update(accounts).set(values).where(eq(accounts.id, id));
const loadLastAudits = (count) =>
  portal.platform.db.select().from(auditEntries).orderBy(desc(auditEntries.id)).limit(count);

function assign(ids, { id } = speaker, assigned = true) {
  const call = ids.course_id ? speakers.assignCourseSpeaker : speakers.assignWebinarSpeaker;
  return master.call(call, { body: { ...ids, speaker_account_id: id, assigned } });
}

/** A list's values of one field, once its count has been checked against them. */
async function list(person, call, field, body = {}) {
  const { results, count } = await person.call(call, { body });
  expect(count).toBe(results.length);
  return results.map((row) => row[field]).sort();
}

const ask = (vet, query_text, module_id = shared.course_id) =>
  vet.call(queries.askAboutCourse, { body: { module_id, query_text } });

beforeAll(async () => {
  master = await portal.admin();
  india = await portal.admin({ role: 'admin', adminCountries: ['India'] });
  manila = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
  speaker = await portal.admin({ role: 'speaker', name: 'Dr Guest' });
  asha = await portal.vet({ name: 'Asha Menon' });
  jose = await portal.vet({ name: 'Jose Rizal', country: 'Philippines' });

  const details = await createCourseDetails(master, { course_title: 'Draft', ...named('Dr A') });
  draft = { course_id: await createDraftCourse(master, details) };
  const sharedDetails = { course_title: 'Shared', course_country: both, ...named('Dr B') };
  shared = { course_id: await createPublishedCourse(master, sharedDetails) };
  const local = { course_title: 'Manila', course_country: ['Philippines'], ...named('Dr C') };
  await createDraftCourse(master, await createCourseDetails(master, local));

  const addWebinar = async (changes) => ({
    webinar_id: await createPublishedWebinar(master, changes),
  });
  draftWebinar = await addWebinar({
    webinar_title: 'Draft',
    is_published: 'UNPUBLISHED',
    ...named('Dr A'),
  });
  sharedWebinar = await addWebinar({
    webinar_title: 'Shared',
    webinar_country: both,
    attendance_by: 'report',
    ...named('Dr B'),
  });
  for (const ids of [draft, shared, draftWebinar]) await assign(ids);
});

describe('lists, counts and menus', () => {
  test("of courses have what is in one's countries, or assigned to one", async () => {
    const getTitles = (person, body) => list(person, courses.listCourses, 'course_title', body);
    expect(await getTitles(master)).toEqual(['Draft', 'Manila', 'Shared']);
    expect(await getTitles(manila)).toEqual(['Manila', 'Shared']);
    expect(await getTitles(speaker)).toEqual(['Draft', 'Shared']);
    expect(await getTitles(india, { search: ['Manila'] })).toEqual([]);

    const menus = await manila.call(courses.courseMenus);
    expect(getCreators(menus.creator)).toEqual(['Dr B', 'Dr C']);
    expect(menus.country).toEqual([{ value: 'Philippines' }]);
    expect(getCreators((await speaker.call(courses.courseMenus)).creator)).toEqual([
      'Dr A',
      'Dr B',
    ]);
  });

  test('of webinars do too', async () => {
    for (const [person, titles, names] of [
      [india, ['Draft', 'Shared'], ['Dr A', 'Dr B']],
      [manila, ['Shared'], ['Dr B']],
      [speaker, ['Draft'], ['Dr A']],
    ]) {
      expect(await list(person, webinars.listAdminWebinars, 'webinar_title')).toEqual(titles);
      const menus = await person.call(webinars.adminWebinarMenus);
      expect(getCreators(menus.webinar_speaker)).toEqual(names);
    }
  });

  test("of articles have those of one's countries", async () => {
    const category = await createUniqueCategory(india);
    await uploadArticle(india, buildArticleDetails(category, { author: 'Local' }));
    await uploadArticle(
      master,
      buildArticleDetails(category, { author: 'All', file_country: both }),
    );
    expect(await list(india, listAdminArticles, 'author')).toEqual(['All', 'Local']);
    expect(await list(manila, listAdminArticles, 'author')).toEqual(['All']);
    expect(await list(manila, listAdminArticles, 'author', { search: ['Local'] })).toEqual([]);
    expect((await manila.call(adminArticleMenus)).author).toEqual([{ value: 'All' }]);
  });
});

describe('a speaker', () => {
  test('is told once of an assignment, which admins see and can take away', async () => {
    const guest = await portal.admin({ role: 'speaker' });
    const params = { id: draft.course_id };
    await assign(draft, guest);
    await assign(draft, guest);
    expect((await portal.mailTo(guest.email)).map(({ text }) => text)).toEqual([
      expect.stringContaining(`/newCourse?id=${draft.course_id}`),
    ]);
    expect(await loadLastAudits(1)).toMatchObject([
      { action: 'Assigned speaker to course', countries: ['India'] },
    ]);
    expect((await india.call(courses.readCourse, { params })).assigned_speakers).toHaveLength(2);
    expect((await guest.call(courses.readCourse, { params })).assigned_speakers).toEqual([]);

    await assign(draft, guest, false);
    await expect(guest.call(courses.readCourse, { params })).rejects.toMatchObject(outOfScope);
    await expect(assign(draft, asha)).rejects.toMatchObject({ status: 404 });
  });

  test('loses their assignments for good on getting another role', async () => {
    const guest = await portal.admin({ role: 'speaker' });
    await assign(draft, guest);
    await assign(draftWebinar, guest);
    await updateAccount(guest, { role: 'master' });
    await updateAccount(guest, { role: 'speaker' });
    expect(await list(guest, courses.listCourses, 'course_title')).toEqual([]);
    expect(await list(guest, webinars.listAdminWebinars, 'webinar_title')).toEqual([]);
  });

  test("edits a draft course's details, but not its countries", async () => {
    const saved = await speaker.call(courses.readCourse, { params: { id: draft.course_id } });
    const edit = (changes) =>
      speaker.call(courses.editCourse, { body: { data: { ...saved, ...changes } } });
    await expect(edit({ course_country: both })).rejects.toMatchObject(outOfScope);
    expect(await edit({ course_description: 'Mine' })).toMatchObject({
      course_description: 'Mine',
      read_only_reason: null,
    });
  });

  test('edits a draft webinar, but neither publishes nor moves it', async () => {
    const params = { id: draftWebinar.webinar_id };
    const saved = await speaker.call(webinars.readAdminWebinar, { params });
    const edit = (changes) =>
      speaker.call(webinars.editWebinar, { body: { data: { ...saved, ...changes } } });
    await expect(edit({ is_published: 'PUBLISHED' })).rejects.toMatchObject({ status: 403 });
    await expect(edit({ webinar_country: ['Philippines'] })).rejects.toMatchObject(outOfScope);
    await edit({ webinar_description: 'Mine' });
    expect(await speaker.call(webinars.readAdminWebinar, { params })).toMatchObject({
      webinar_description: 'Mine',
      is_published: 'UNPUBLISHED',
    });
  });

  test('and an admin who publishes at the same moment cannot both succeed', async () => {
    const guest = await portal.admin({ role: 'speaker' });
    const course_id = await createPublishedCourse(master, {});
    const setStatus = (body) =>
      master.call(courses.setCourseStatus, { body: { course_id, ...body } });
    await setStatus({ is_published: 'UNPUBLISHED' });
    await assign({ course_id }, guest);
    const { overall_revision } = await master.call(courses.readCourse, {
      params: { id: course_id },
    });

    const [edit, publish] = await Promise.allSettled([
      guest.call(saveChapter, { body: { course_id, content_name: 'Unchecked' } }),
      setStatus({ is_published: 'PUBLISHED', overall_revision }),
    ]);
    expect([
      ['out_of_scope', undefined],
      [undefined, 'revision_conflict'],
    ]).toContainEqual([edit.reason?.code, publish.reason?.code]);
  });

  test('cannot edit an unpublished course that vets still have, but sees its totals', async () => {
    const course_id = await createPublishedCourse(master, {});
    await assign({ course_id });
    await asha.call(enrolInCourse, { body: { course_id } });
    await master.call(courses.setCourseStatus, {
      body: { course_id, is_published: 'UNPUBLISHED' },
    });
    await expect(
      speaker.call(saveChapter, { body: { course_id, content_name: 'More' } }),
    ).rejects.toMatchObject(outOfScope);
    expect(await speaker.call(courses.readCourse, { params: { id: course_id } })).toMatchObject({
      enrolled_count: 1,
      read_only_reason: expect.stringContaining('only an admin'),
    });
  });
});

describe('queries', () => {
  const getTexts = (person, body) => list(person, queries.listAdminQueries, 'query_text', body);
  let fromAsha, fromJose;
  beforeAll(async () => {
    fromAsha = await ask(asha, 'Dose?');
    fromJose = await ask(jose, 'Route?');
    await asha.call(queries.askGeneralQuery, { body: { query_text: 'Fees?' } });
  });

  test("go to the admins of the asker's country, and to their subject's speakers", async () => {
    for (const [person, texts] of [
      [master, ['Dose?', 'Fees?', 'Route?']],
      [india, ['Dose?', 'Fees?']],
      [manila, ['Route?']],
      [speaker, ['Dose?', 'Route?']],
    ]) {
      const body = { query_type: 'unanswered', query_visibilty: ['Private'] };
      expect(await getTexts(person, body)).toEqual(texts);
      const { unanswered_count } = await person.call(queries.listAdminQueries, { body: {} });
      expect(unanswered_count).toBe(texts.length);
    }
    expect(await getTexts(manila, { search_value: ['Asha'] })).toEqual([]);
  });

  test('never tell a speaker who asked, in a list, a search or mail', async () => {
    expect(await getTexts(india, { search_value: ['Asha', 'Dose'] })).toEqual(['Dose?']);
    expect(await getTexts(speaker, { search_value: ['Asha'] })).toEqual([]);
    expect(await getTexts(speaker, { search_value: ['Dose', 'Shared', 'Ash'] })).toEqual([]);
    const mail = await portal.mailTo(speaker.email);
    expect(mail.at(-1).subject).toBe('A query is waiting for your reply');
    const seen = JSON.stringify([
      await speaker.call(queries.listAdminQueries, { body: {} }),
      await speaker.call(queries.readAdminThread, { body: fromAsha }),
      mail.map(({ text }) => text),
    ]);
    expect(seen).not.toMatch(new RegExp(`Asha|Jose|${asha.email}`));
  });

  test("stay private after a speaker's reply", async () => {
    const body = { ...fromAsha, query_answer: '5 mg/kg' };
    await expect(
      speaker.call(queries.answerQuery, { body: { ...body, submit: 'Public' } }),
    ).rejects.toMatchObject({ status: 403 });
    await speaker.call(queries.answerQuery, { body });
    expect(await asha.call(queries.readVetThread, { body: fromAsha })).toMatchObject({
      query_visibilty: 'Private',
      answer_details: [{ query_answer: '5 mg/kg' }],
    });
  });

  test('are archived all or none, with an audit entry for each country', async () => {
    const body = { query_id: [fromAsha.query_id, fromJose.query_id] };
    await expect(india.call(queries.archiveQueries, { body })).rejects.toMatchObject(outOfScope);
    await master.call(queries.archiveQueries, { body });
    expect(await loadLastAudits(2)).toMatchObject([
      { subject: '1 query', countries: ['Philippines'] },
      { subject: '1 query', countries: ['India'] },
    ]);
  });

  test('move with their asker, and stay in that country once the asker is erased', async () => {
    const mover = await portal.vet();
    await ask(mover, 'Moving?');
    await updateAccount(mover, { country: 'Philippines' });
    await portal.platform.db.delete(accounts).where(eq(accounts.id, mover.id));
    expect(await getTexts(manila)).toContain('Moving?');
    expect(await getTexts(india)).not.toContain('Moving?');
  });
});

describe("at a webinar of both countries, one country's admin", () => {
  beforeAll(async () => {
    for (const vet of [asha, jose]) {
      await vet.call(registerForWebinar, { body: { ...sharedWebinar, type: 'register' } });
    }
  });

  test('lists and exports only their own vets', async () => {
    const getNames = (body) =>
      list(india, attendance.listAttendees, 'full_name', { ...sharedWebinar, ...body });
    expect(await getNames()).toEqual(['Asha Menon']);
    expect(await getNames({ all_vets: true, search: ['Jose'] })).toEqual([]);
    const params = { id: sharedWebinar.webinar_id };
    expect(await manila.call(attendance.exportAttendees, { params })).toMatchObject([
      { full_name: 'Jose Rizal' },
    ]);
    expect(await loadLastAudits(1)).toMatchObject([{ countries: ['Philippines'] }]);
  });

  test("previews a report without the other country's vets, and cannot confirm it", async () => {
    const send = (lines, body) => {
      const file = new File([['Name,Email,Duration (minutes)', ...lines].join('\n')], 'report.csv');
      return india.call(attendance.importAttendance, {
        body: { ...sharedWebinar, preview: true, ...body },
        files: { file },
      });
    };
    const byAddress = await send([`A,${asha.email},60`, `J,${jose.email},60`]);
    expect(byAddress).toMatchObject({ matched: [{ email: asha.email }], unmatched: [] });
    expect(byAddress.warnings).toContainEqual(expect.stringContaining('1 vet of another country'));

    const notEnrolled = await portal.vet({ country: 'Philippines' });
    expect(await send([`N,${notEnrolled.email},60`])).toMatchObject({
      unmatched: [{ reason: 'No approved vet of your country has this address' }],
    });

    const byName = ['Jose Rizal,,60'];
    expect(await send(byName)).toMatchObject({
      unmatched: [{ suggestions: [] }],
      absent: [{ email: asha.email }],
    });
    const pairs = [{ line: 2, user_id: jose.id }];
    await expect(send(byName, { pairs })).rejects.toMatchObject(outOfScope);
    await expect(send(byName, { preview: false })).rejects.toMatchObject(outOfScope);
  });

  test('is not offered actions on all its certificates, even if their own vets hold them all', async () => {
    const id = sharedWebinar.webinar_id;
    const activity = { kind: 'webinar', id, title: 'Shared', speaker: 'Dr B', credit: 1 };
    const { db, clock } = portal.platform;
    await db.transaction((tx) =>
      issueCertificate(tx, jose.id, { ...activity, accreditationNumber: '' }, clock.now()),
    );
    const getOffers = (person) =>
      list(person, certificates.listCertificates, 'manages_whole_webinar');
    expect(await getOffers(manila)).toEqual([false]);
    expect(await getOffers(master)).toEqual([true]);
    for (const [call, body] of [
      [certificates.reissueWebinarCertificates, { title: 'Renamed', speaker: 'Dr B', credit: 1 }],
      [certificates.revokeWebinarCertificates, { reason: 'Not held' }],
    ]) {
      await expect(manila.call(call, { params: { id }, body })).rejects.toMatchObject(outOfScope);
    }
  });

  test("corrects their own vets' attendance only, and sees who else did", async () => {
    portal.platform.clock.set(new Date('2099-01-01'));
    const mark = ({ id }, person = india) =>
      person.call(attendance.correctAttendance, {
        body: { ...sharedWebinar, user_id: id, attended: true },
      });
    await expect(mark(jose)).rejects.toMatchObject(outOfScope);
    await mark(asha);
    await mark(jose, master);
    expect(await loadLastAudits(2)).toMatchObject([
      { action: 'Marked as attended', countries: ['Philippines'] },
      { action: 'Marked as attended', countries: ['India'] },
    ]);
  });
});
