import { saveProfile } from '@vetportal/contract/accounts';
import { sendAnnouncement } from '@vetportal/contract/announcements';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { saveOutsideActivity } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { importCredits, importVets } from '@vetportal/contract/imports';
import * as learning from '@vetportal/contract/learning';
import { addRow } from '@vetportal/contract/module-data';
import * as queries from '@vetportal/contract/queries';
import { createReleaseToken } from '@vetportal/contract/releases';
import { registerForWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import { uploadRecording } from '@vetportal/contract/webinars-admin';
import { importAttendance } from '@vetportal/contract/webinars-attendance';
import { formatUtcDay, formatWebinarDay } from '@vetportal/contract/webinars-schedule';
import { sql } from 'drizzle-orm';
import { hashPassword } from '@vetportal/server/src/features/accounts/passwords/hashes';
import { putMailingsOnHold } from '@vetportal/server/src/features/bulk-mail';
import { imports } from '@vetportal/server/src/features/imports/tables';
import { unsentMail } from '@vetportal/server/src/platform/mail/tables';
import { fixture } from '../files/fixtures';
import { buildArticleDetails, createUniqueCategory, uploadArticle } from '../seeds/articles';
import * as courseSeeds from '../seeds/courses';
import { createPublishedWebinar } from '../seeds/published-content';
import { addReleases, buildManifest, entryScript } from '../seeds/releases';
import { password } from '../seeds/sign-up';
import { snapshotTables } from './snapshot-tables.js';

/** Calls that are for admins, but need no permission. */
const adminsOwnPathPattern = /\/(authenticator|own_name)\//;

async function addFinishedCourse(admin, vet) {
  const course_id = await courseSeeds.createDraftCourse(admin);
  const chapter = await courseSeeds.createDraftChapter(admin, course_id);
  const reading = await courseSeeds.createDraftReading(admin, chapter);
  const entries = ['First?', 'Second?'].map((text) =>
    courseSeeds.buildQuestion(text, ['A', 'B', 'C']),
  );
  const quiz = await courseSeeds.createDraftQuiz(admin, chapter, entries);
  await admin.call(setCourseStatus, { body: { course_id, is_published: 'PUBLISHED' } });

  const data = quiz.questions.map(({ quiz_id, quiz_options: [right] }) => ({
    question_id: quiz_id,
    answer_id: [right.quiz_details_id],
  }));
  await vet.call(learning.enrolInCourse, { body: { course_id } });
  const lesson_id = reading.course_level2_id;
  await vet.call(learning.completeLesson, { body: { course_id, lesson_id } });
  await vet.call(learning.submitQuiz, { body: { course_id, data } });
  await courseSeeds.createDraftText(admin, chapter);
  return data;
}

/** The second account uses up its attempts at the first course's quiz, so it can be granted one. */
async function addUsedAttempts({ db }) {
  await db.execute(sql`update courses set rules = rules || '{"max_attempts": 5}' where id = 1`);
  await db.execute(sql`
    with enrolment as (
      insert into enrolments (account_id, course_id, enrolled_at, last_active_at)
      values (2, 1, now(), now()) returning id)
    insert into quiz_attempts (enrolment_id, lesson_id, grade, passed, submitted_at)
    select id, 2, 0, false, now() from enrolment, generate_series(1, 5)`);
}

/** Adds a past, a running, an upcoming and a draft webinar. Leaves the clock at `now`. */
async function addWebinars({ clock }, admin, vet, now) {
  // The course's creator, so that one evaluation suits both.
  const speaker = [{ speaker_name: 'Dr Menon' }];
  const addWebinar = async (days, changes) => {
    const day = formatWebinarDay(formatUtcDay(dayjs.utc(now).add(days, 'day').toDate()));
    const teaser = [{ teaser_id: 'teaser', teaser_description: 'Soon', teaser_release_date: day }];
    return {
      webinar_id: await createPublishedWebinar(admin, {
        webinar_date: day,
        teaser,
        speaker,
        ...changes,
      }),
    };
  };
  const [past, ...later] = [
    await addWebinar(-1, { attendance_by: 'report' }),
    await addWebinar(0),
    await addWebinar(7),
  ];
  await addWebinar(7, { is_published: 'UNPUBLISHED' });
  for (const body of [past, ...later]) {
    await vet.call(registerForWebinar, { body: { ...body, type: 'register' } });
  }
  clock.set(now);
  const file = new File([`Email,Join Time,Leave Time\n${vet.email},10:00,11:00`], 'report.csv');
  await admin.call(importAttendance, { body: { ...past, time_zone: 'UTC' }, files: { file } });
  await vet.call(webinarCertificate, { body: past });
  await admin.call(uploadRecording, { body: past, files: { video_path: fixture('silent.mov') } });
}

async function addQueries(admin, vet) {
  const ask = (query_text) => vet.call(queries.askGeneralQuery, { body: { query_text } });
  const [answered, archived] = [await ask('Why?'), await ask('How?')];
  await admin.call(queries.answerQuery, { body: { ...answered, query_answer: 'Because' } });
  await admin.call(queries.archiveQueries, { body: { query_id: [archived.query_id] } });
  const { query_id } = await vet.call(queries.askGeneralQuery, {
    body: { query_text: 'What?' },
    files: { photo_1: fixture('card.png') },
  });
  await admin.call(queries.answerQuery, {
    body: { query_id, query_answer: 'That', submit: 'Public' },
  });
}

/** On hold, so that it is still waiting whichever jobs run. */
async function addWaitingMailing({ db }, admin) {
  await admin.call(sendAnnouncement, {
    body: { subject: 'News', text: 'Hello', countries: ['India'] },
  });
  await putMailingsOnHold(db);
}

/**
 * Fills a new portal with a few of everything, so that ids 1 to 4 refer to rows in different
 * states. `examples` has values that cannot be generated from a schema, by field name, and
 * `attachments` has the same for file parts, by their name or their call's path. `addMore` may
 * add rows, which every restore then keeps.
 */
export async function createPortalFixture(portal, addMore) {
  const { platform } = portal;
  const now = new Date(`${formatUtcDay(dayjs.utc().add(3, 'day').toDate())}T10:30:00Z`);
  const passwordHash = await hashPassword(password);
  const vet = await portal.vet({ passwordHash });
  await portal.vet({ status: 'pending', approvedAt: null });
  await portal.admin();
  const admin = await portal.admin({ passwordHash });
  const assignableSpeaker = await portal.admin({ role: 'speaker' });

  const category = await createUniqueCategory(admin);
  await createUniqueCategory(admin);
  await uploadArticle(admin, buildArticleDetails(category));
  const answers = await addFinishedCourse(admin, vet);
  await addUsedAttempts(platform);
  await courseSeeds.createDraftCourse(admin);
  await addWebinars(platform, admin, vet, now);
  await addQueries(admin, vet);
  await addWaitingMailing(platform, admin);
  await addReleases(platform, 'shell', [100]);
  await addReleases(platform, 'notes', [100, 10]);
  await admin.call(createReleaseToken, { body: { module: 'notes', label: 'CI' } });
  await vet.call(addRow, { body: { module: 'notes', collection: 'notes', data: { text: 'A' } } });
  const activity = { title: 'Journal club', kind: 'Reading', date: '2020-01-01' };
  await vet.call(saveOutsideActivity, { body: activity });
  await platform.db.insert(imports).values({
    ...{ kind: 'credits', fileName: 'credits.csv', countries: ['India'] },
    ...{ startedAt: now, progressedAt: now, total: 0 },
  });
  await platform.db.update(unsentMail).set({ lastError: 'Mailbox full', failedAt: now });

  const profile = {
    full_name: 'Asha Menon',
    occupation: 'Student',
    countryCode: '+91',
    phone_number: '9876543210',
    registration_number: 'GA/12',
    dob: '01/02/1990',
    clinic_name: 'Paws',
    clinic_address: '1 Beach Road',
    clinic_city: 'Panaji',
    clinic_state: 'Goa',
    clinic_pincode: '403001',
  };
  await vet.call(saveProfile, { body: profile });
  const { verify_url } = await vet.call(learning.courseCertificate, {
    query: { course_id: 1 },
  });

  const nextWeek = formatWebinarDay(formatUtcDay(dayjs.utc(now).add(7, 'day').toDate()));
  const build = {
    manifest: buildManifest('notes', '2.0.0'),
    files: [{ name: 'entry.js', bytes: entryScript.length }],
  };
  const examples = [
    ...Object.entries(profile).map(([name, value]) => [new RegExp(`^${name}$`), value]),
    [/^requested_change$/, { ...profile, country: 'India' }],
    [/^(\w*revisions?|seen_order|edited_version|read_through|read_from|file_id|image)$/, undefined],
    [/^is_delete$/, false],
    [/^public_photos$/, []],
    [/^draw$/, 1],
    [/^speaker_name$/, 'Dr Menon'],
    [/^evaluation_required$/, false],
    [/^speaker_account_id$/, assignableSpeaker.id],
    [/^(course|webinar|file|query)_category$/, category],
    [/_language$/, 'English'],
    [/^(\w+_)?species$/, 'Canine'],
    [/^file_type$/, 'Article'],
    [/^file_type$/, 'Reading Material'],
    [/^is_file_updated$/, true],
    [/^(email|contact_address)$/, 'new@example.org'],
    [/^username$/, vet.email],
    [/password$/, password],
    [/^otp$/, '123456'],
    [/^destination$/, '/course/1'],
    [/^code$/, verify_url.split(/[/=]/).at(-1)],
    [/^(date|from|start_date|complete_date|cycle_start)$/, '2020-01-01'],
    [/^licence_expires_on$/, formatUtcDay(now)],
    [/^(to|end_date)$/, '2999-01-01'],
    [/^(webinar|teaser_release)_date$/, nextWeek],
    [/_start_time$/, '10:00'],
    [/_end_time$/, '11:00'],
    [/^time_zone$/, 'Asia/Kolkata'],
    [/^held_then$/, true],
    [/^pairs$/, []],
    [/^(sheet|columns)$/, undefined],
    [/^main_colour$/, '#7a1f3d'],
    [/^unfinished_course_id$/, 1],
    [/(^|_)link$/, 'https://meet.example.org/a'],
    [/^teaser_id$/, 'picture'],
    [/^correct_option$/, true],
    [/^data$/, answers],
    [/^(data|where)$/, { text: 'A note' }],
    [/^(name|module|collection)$/, 'notes'],
    [/^sort$/, 'id'],
    [/^row_id$/, 1],
    [/^version$/, '1.0.1'],
    [/^to_version$/, '1.0.0'],
    [/^builds$/, [build]],
  ];
  const attachments = {
    [importVets.path]: ['Name,Email,Country\nAnita Rao,anita@example.org,India'],
    [importCredits.path]: [`Email,Date,Credit\n${vet.email},2020-01-01,2`],
    bundle: [entryScript],
    captions: ['WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n'],
  };
  await addMore?.();
  const restoreTables = await snapshotTables(platform.db);

  return {
    examples,
    attachments,
    getToken({ audience, path = '' }) {
      if (audience === 'public') return undefined;
      return (audience.startsWith('admin') || adminsOwnPathPattern.test(path) ? admin : vet).token;
    },
    /** Resets the clock and all tables to their state when the fixture was created. */
    async restore() {
      platform.clock.set(now);
      await restoreTables();
    },
  };
}
