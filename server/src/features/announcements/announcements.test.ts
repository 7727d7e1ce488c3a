import * as calls from '@vetportal/contract/announcements';
import { readSubscription, setSubscription } from '@vetportal/contract/bulk-mail';
import { dayjs } from '@vetportal/contract/dayjs';
import { createDraftCourse } from '@vetportal/test-support/seeds/courses';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { eq, sql } from 'drizzle-orm';
import { accounts } from '../accounts';
import { putMailingsOnHold, mailingRecipients, mailings } from '../bulk-mail';
import { courses, enrolments } from '../courses';

const portal = setUpPortal({ environment: () => ({ BULK_MAIL_PER_DAY: '3' }) });
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});
beforeEach(async () => {
  const { db } = portal.platform;
  await db.update(accounts).set({ status: 'suspended' }).where(eq(accounts.status, 'approved'));
  await db.delete(mailings);
  await db.execute(sql`delete from bulk_mail_sends`);
});

const announcement = { subject: 'News', text: 'Hello', countries: ['India'] };
const send = (changes, by = admin) =>
  by.call(calls.sendAnnouncement, { body: { ...announcement, ...changes } });
const loadHistory = async (by = admin) => (await by.call(calls.listMailings)).results;
const change = (vet, values) =>
  portal.platform.db.update(accounts).set(values).where(eq(accounts.id, vet.id));

async function createVets(count) {
  const vets = [];
  while (vets.length < count) vets.push(await portal.vet());
  return vets;
}

async function countMail(vets) {
  const counts = [];
  for (const { email } of vets) counts.push((await portal.mailTo(email)).length);
  return counts;
}

async function passHours(hours) {
  const { clock, jobs } = portal.platform;
  clock.set(dayjs.utc(clock.now()).add(hours, 'hour').toDate());
  await jobs.drain({ includeScheduled: true });
}

test('it reaches the approved vets of the chosen countries once, with its text as text', async () => {
  const vets = [
    await portal.vet(),
    await portal.vet({ country: 'Philippines' }),
    await portal.vet({ status: 'pending' }),
    await portal.vet({ importedAt: new Date() }),
  ];
  const typed = { subject: '=?UTF-8?Q?a?= é\r\nBcc: x@example.org', text: '<b>Hi</b>\r\n\r\nBye' };
  expect(await send({ ...typed, preview: true })).toMatchObject({ recipients: 1 });
  expect(await loadHistory()).toEqual([]);
  await send(typed);

  expect(await countMail(vets)).toEqual([1, 0, 0, 0]);
  const [mail] = await portal.mailTo(vets[0].email);
  expect(mail.subject).toBe('=?UTF-8?Q?a?= é Bcc: x@example.org');
  expect(mail.text).toContain('<b>Hi</b>\n\nBye');
  expect(mail.html).not.toContain('<b>');
});

test('the daily limit applies over any 24 hours, is estimated, and leaves other mail alone', async () => {
  const vets = await createVets(4);
  const day = 24 * 3600;
  expect((await send()).estimate).toEqual({ waiting: 0, per_day: 3, seconds: day });
  expect(await countMail(vets)).toEqual([1, 1, 1, 0]);
  await passHours(23);
  const { estimate } = await send({ preview: true });
  expect(estimate.waiting).toBe(1);
  expect(Math.round(estimate.seconds / 3600)).toBe(25);

  await admin.call(calls.sendTestAnnouncement, { body: announcement });
  expect(await countMail([admin, vets[3]])).toEqual([1, 0]);
  await passHours(1);
  expect(await countMail(vets)).toEqual([1, 1, 1, 1]);
});

test('a small mailing takes turns with a large one that was queued before it', async () => {
  const indians = await createVets(4);
  const filipino = await portal.vet({ country: 'Philippines' });
  await send();
  expect((await send({ countries: ['Philippines'] })).estimate).toMatchObject({
    waiting: 4,
    seconds: 1,
  });
  expect((await loadHistory()).map((each) => each.seconds_left)).toEqual([1, 24 * 3600]);
  expect(await countMail([...indians, filipino])).toEqual([1, 1, 0, 0, 1]);
});

test("each vet is looked at again when their message's turn comes", async () => {
  const { db } = portal.platform;
  const [suspended, moved, unsubscribed, finished, deleted, readdressed] = await createVets(6);
  const courseId = await createDraftCourse(admin);
  const vets = [suspended, moved, unsubscribed, finished, deleted, readdressed];
  const times = { enrolledAt: new Date(), lastActiveAt: new Date() };
  await db.insert(enrolments).values(vets.map(({ id }) => ({ accountId: id, courseId, ...times })));
  const notEnrolled = await portal.vet();
  expect(await send({ unfinished_course_id: courseId })).toMatchObject({ recipients: 6 });

  await change(suspended, { status: 'suspended' });
  await change(moved, { country: 'Philippines' });
  await unsubscribed.call(setSubscription, { body: { subscribed: false } });
  await db
    .update(enrolments)
    .set({ finishedAt: new Date() })
    .where(eq(enrolments.accountId, finished.id));
  await db.delete(accounts).where(eq(accounts.id, deleted.id));
  const newAddress = { email: `new-${readdressed.email}` };
  await change(readdressed, newAddress);

  expect(await countMail([...vets, notEnrolled, newAddress])).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  expect(await loadHistory()).toMatchObject([{ sent: 1, skipped: 5, waiting: 0 }]);
});

test('a message that was under way in a crash is not sent again', async () => {
  const vets = await createVets(2);
  await send();
  await portal.platform.db
    .update(mailingRecipients)
    .set({ claimedAt: new Date() })
    .where(eq(mailingRecipients.accountId, vets[0].id));
  await passHours(1);
  expect(await countMail(vets)).toEqual([0, 1]);
  expect(await loadHistory()).toMatchObject([{ sent: 1, failed: 1, waiting: 0 }]);
});

test('a mailing on hold waits to be resumed, and a stopped one sends no more', async () => {
  const vets = await createVets(4);
  await send();
  await putMailingsOnHold(portal.platform.db);
  expect(await countMail(vets)).toEqual([0, 0, 0, 0]);
  const [{ id }] = await loadHistory();
  await admin.call(calls.resumeMailing, { params: { id } });
  await portal.platform.jobs.drain();
  await admin.call(calls.stopMailing, { params: { id } });
  await passHours(25);
  expect(await countMail(vets)).toEqual([1, 1, 1, 0]);
  expect(await loadHistory()).toMatchObject([{ sent: 3, cancelled: 1, skipped: 0 }]);
});

test("an admin of one country can neither write to the other's vets nor see their mailings", async () => {
  const manila = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
  await portal.vet();
  const countries = ['India', 'Philippines'];
  await expect(send({ countries, preview: true }, manila)).rejects.toMatchObject({ status: 403 });
  await send({ countries });
  expect(await loadHistory(manila)).toEqual([]);
  const [{ id }] = await loadHistory();
  await expect(manila.call(calls.stopMailing, { params: { id } })).rejects.toMatchObject({
    status: 403,
  });
});

test.each([
  ['application/x-www-form-urlencoded', 'List-Unsubscribe=One-Click'],
  [
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n',
  ],
])(
  'one click in %s unsubscribes without a login, and opening the link does not',
  async (type, payload) => {
    const vet = await portal.vet();
    await send();
    const [{ headerLines, text }] = await portal.mailTo(vet.email);
    const headers = headerLines.map(({ line }) => line).join('\n');
    expect(headers).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click$/m);
    const [, url] = /^List-Unsubscribe: <(\S+)>$/m.exec(headers);
    expect(text).toContain(url);
    const post = (to) =>
      portal.app.inject({ method: 'POST', url: to, headers: { 'content-type': type }, payload });
    const isSubscribed = async () => (await vet.call(readSubscription)).subscribed;

    expect((await portal.app.inject(url)).body).toContain('<button>Unsubscribe</button>');
    expect((await post(url.replace('token=', 'token=1'))).statusCode).toBe(404);
    expect(await isSubscribed()).toBe(true);
    const { statusCode, body } = await post(url);
    expect([statusCode, await isSubscribed()]).toEqual([200, false]);
    expect(await send({ preview: true })).toMatchObject({ recipients: 0 });
    expect(await send()).toMatchObject({ recipients: 0 });
    await post(/action="(.*?)"/.exec(body)[1]);
    expect(await isSubscribed()).toBe(true);
  },
);

test('the menu of courses has the newest by title, and a search finds the others', async () => {
  const { db } = portal.platform;
  const draftId = await createDraftCourse(admin);
  const [{ title: draftTitle, ...draft }] = await db
    .select()
    .from(courses)
    .where(eq(courses.id, draftId));
  const { description, categoryId, language, species, countries, image, createdAt } = draft;
  const titles = ['Oldest fièvre', ...Array.from({ length: 50 }, (_, n) => `Course ${10 + n}`)];
  await db.insert(courses).values(
    titles.map((title, n) => ({
      ...{ title, description, categoryId, language, species, countries, image, createdAt },
      publishedAt: new Date(Date.UTC(2020, 0, 1 + n)),
    })),
  );
  async function list(...search) {
    const response = await admin.call(calls.listAnnouncementCourses, { query: { search } });
    return response.map((course) => course.course_title);
  }

  expect(await list()).toEqual(titles.slice(1));
  expect(await list('FIEVRE old')).toEqual([titles[0]]);
  expect(await list(draftTitle)).toEqual([]);
});
