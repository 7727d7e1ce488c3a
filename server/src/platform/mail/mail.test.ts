import { once } from 'node:events';
import { hostname } from 'node:os';
import { text as asText } from 'node:stream/consumers';
import { listMailings, sendAnnouncement } from '@vetportal/contract/announcements';
import { dayjs } from '@vetportal/contract/dayjs';
import { listFailedMail, resendFailedMail } from '@vetportal/contract/failed-mail';
import { inviteMembers, listInvitationStatus } from '@vetportal/contract/member-invitations';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { DAY } from '../clock';
import { readSettings } from '../settings';
import { unsentMail } from './tables';
import { getThrottleDelay } from './throttle';
import { toTransportUrl } from './transport';

let received = [];
let isRejecting = false;
/** Runs before a message is accepted, and may delay or reject it. */
let onMessage;
/** May return the text of a 550 reply to RCPT TO. */
let getRefusal;
const password = '12/a#b?c@d%e';
let acceptedPassword = password;
let loginCount = 0;
const smtp = new SMTPServer({
  allowInsecureAuth: true,
  closeTimeout: 1,
  onAuth(login, _session, done) {
    loginCount += 1;
    if (login.password === acceptedPassword) done(null, { user: login.username });
    else done(new Error('Username and Password not accepted'));
  },
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onMailFrom: (_from, _session, done) =>
    done(isRejecting ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined),
  onRcptTo({ address }, _session, done) {
    const refusal = getRefusal?.(address);
    done(refusal && Object.assign(new Error(refusal), { responseCode: 550 }));
  },
  async onData(stream, { envelope, hostNameAppearsAs: greetingName }, done) {
    const raw = await asText(stream);
    const message = await simpleParser(raw);
    const smtpError = await onMessage?.(message);
    const recipients = envelope.rcptTo.map(({ address }) => address);
    if (!smtpError) received.push({ raw, ...message, recipients, greetingName });
    done(smtpError);
  },
});
beforeAll(() => once(smtp.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => new Promise((resolve) => smtp.close(resolve)));
beforeEach(() => {
  [received, isRejecting, onMessage, getRefusal] = [[], false, undefined, undefined];
});

const portal = setUpPortal({
  environment: () => ({
    SMTP_URL: `smtp://portal:${password}@127.0.0.1:${smtp.server.address().port}`,
    PUBLIC_URL: 'https://learn.example.org',
    LOG_LEVEL: 'silent',
  }),
});

const createEmail = (subject, more) => ({
  to: 'vet@example.org',
  subject,
  paragraphs: ['Hello'],
  ...more,
});
const queue = (...args) =>
  portal.platform.db.transaction((tx) => portal.platform.mail.queue(tx, ...args));
async function drainAndListSubjects() {
  await portal.platform.jobs.drain();
  return received.map(({ subject }) => subject);
}

test('an email is sent as text and HTML, with its code on a line of its own, and is not stored', async () => {
  await queue(createEmail('Your code', { code: '012345' }));
  expect(await drainAndListSubjects()).toEqual(['Your code']);
  expect(received[0].text).toMatch(/^Code: 012345$/m);
  expect(received[0].html).toContain('012345');
  expect(await portal.platform.db.$count(unsentMail)).toBe(0);
});

test('bulk mail goes after other mail, and outlasts a mail server that is down', async () => {
  const [admin] = [await portal.admin(), await portal.vet({ country: 'Philippines' })];
  const body = { subject: 'News', text: 'Hello', countries: ['Philippines'] };
  await admin.call(sendAnnouncement, { body });
  isRejecting = true;
  expect(await drainAndListSubjects()).toEqual([]);
  expect((await admin.call(listMailings)).results).toMatchObject([
    { waiting: 1, last_error: '451' },
  ]);

  isRejecting = false;
  await queue(createEmail('Queued later'));
  await portal.platform.jobs.drain({ includeScheduled: true });
  expect(await drainAndListSubjects()).toEqual(['Queued later', 'News']);
});

test('a used-up quota loses no invitation and marks no one as invited, and an unknown address fails', async () => {
  const { clock, jobs } = portal.platform;
  const admin = await portal.admin();
  const members = [];
  while (members.length < 7) members.push(await portal.vet({ importedAt: new Date() }));
  await admin.call(inviteMembers, { body: { country: 'India', remind: false } });
  async function sendAndLoadProgress() {
    await jobs.drain();
    const [mailing] = (await admin.call(listMailings)).results;
    const [{ invited }] = await admin.call(listInvitationStatus);
    return { ...mailing, invited };
  }

  let attempts = 0;
  getRefusal = () => {
    attempts += 1;
    return '5.7.1 Recipient address rejected: Email Sending Quota Exceeded';
  };
  expect(await sendAndLoadProgress()).toMatchObject({ waiting: 7, failed: 0, invited: 0 });
  expect(attempts).toBe(5);

  getRefusal = (address) => (address === members[0].email ? '5.1.1 User unknown' : undefined);
  clock.set(dayjs.utc(clock.now()).add(1, 'hour').toDate());
  await jobs.drain({ includeScheduled: true });
  expect(await sendAndLoadProgress()).toMatchObject({ sent: 6, failed: 1, invited: 6 });
});

test("users' text is escaped, in the body and in headers", async () => {
  await queue(createEmail('Hi\r\nBcc: other@example.org', { paragraphs: ['<img src=x> क्षितिज'] }));
  await drainAndListSubjects();
  expect(received[0].recipients).toEqual(['vet@example.org']);
  expect(received[0].headers.has('bcc')).toBe(false);
  expect(received[0].html).not.toContain('<img');
  expect(received[0].text).toContain('<img src=x> क्षितिज');
});

test('a message conforms to RFC 5322 and 3834, whatever its address and text', async () => {
  const paragraphs = ['One\n.\nTwo', 'क'.repeat(1000)];
  await queue(createEmail('क'.repeat(150), { to: "o'neil+cpd@example.org", paragraphs }));
  expect(await drainAndListSubjects()).toEqual(['क'.repeat(150)]);
  const [{ raw, headers, text, recipients }] = received;
  expect(recipients).toEqual(["o'neil+cpd@example.org"]);
  expect(text).toContain(paragraphs.join('\n\n'));
  expect(raw.split('\r\n').filter((line) => !/^[\t -~]{0,998}$/.test(line))).toEqual([]);
  expect([...headers.keys()]).toEqual(expect.arrayContaining(['date', 'from', 'message-id']));
  expect(headers.get('auto-submitted')).toBe('auto-generated');
});

test('a transaction that fails sends no email', async () => {
  const { db, mail } = portal.platform;
  const failing = db.transaction(async (tx) => {
    await mail.queue(tx, createEmail('Never'));
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  expect(await drainAndListSubjects()).toEqual([]);
});

test('an urgent email is sent first, and an expired one not at all', async () => {
  const { clock } = portal.platform;
  await queue(createEmail('Ordinary'));
  await queue(createEmail('Expired'), {
    urgent: true,
    expiresAt: dayjs.utc(clock.now()).add(1, 'minute').toDate(),
  });
  await queue(createEmail('Urgent'), {
    urgent: true,
    expiresAt: dayjs.utc(clock.now()).add(10, 'minute').toDate(),
  });
  clock.set(dayjs.utc(clock.now()).add(2, 'minute').toDate());
  expect(await drainAndListSubjects()).toEqual(['Urgent', 'Ordinary']);
});

test('an email that the mail server rejects survives a restart, and is sent once', async () => {
  isRejecting = true;
  await queue(createEmail('Patient'));
  expect(await drainAndListSubjects()).toEqual([]);
  expect(await portal.platform.db.select().from(unsentMail)).toMatchObject([
    { lastError: expect.stringContaining('Try later') },
  ]);

  isRejecting = false;
  await portal.restart();
  await portal.platform.db.execute(
    sql`update pgboss.job set start_after = now() where state = 'retry'`,
  );
  await drainAndListSubjects();
  expect(await drainAndListSubjects()).toEqual(['Patient']);
});

const createSmtpError = (responseCode) =>
  Object.assign(new Error('Not for vet@example.org'), { responseCode });
const retryNow = () =>
  portal.platform.db.execute(sql`update pgboss.job set start_after = now() where state < 'active'`);
const sendAllAgain = () => portal.platform.mail.sendAgain(portal.platform.db, undefined);

describe('mail to one address', () => {
  afterEach(() => portal.platform.db.delete(unsentMail));

  test('arrives in order, once, and never when superseded, whatever fails or is sent again', async () => {
    const step = fc.constantFrom('queue', 'supersede', 'down', 'up', 'retry', 'sendAgain');
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 5, maxLength: 8 }),
      async (steps) => {
        [received, isRejecting] = [[], true];
        const expected = [];
        for (const [index, name] of [...steps, 'up', 'retry'].entries()) {
          if (name === 'down' || name === 'up') isRejecting = name === 'down';
          if (name === 'retry') await retryNow();
          if (name === 'sendAgain') await sendAllAgain();
          if (name === 'supersede') expected.length = received.length;
          if (name === 'queue' || name === 'supersede') {
            expected.push(`Mail ${index}`);
            await queue(createEmail(`Mail ${index}`), {
              topic: 'one',
              supersedes: name === 'supersede',
            });
          }
          await drainAndListSubjects();
        }
        expect(await drainAndListSubjects()).toEqual(expected);
      },
    );
    const examples = [[['queue', 'up', 'queue']], [['queue', 'up', 'supersede', 'sendAgain']]];
    await fc.assert(property, { seed: 1, numRuns: 8, examples });
  });

  test('waits while another process is sending to it, but a code and other addresses do not', async () => {
    const [reached, release] = [new EventTarget(), new EventTarget()];
    onMessage = async ({ subject }) => {
      if (subject !== 'New time') return;
      reached.dispatchEvent(new Event('now'));
      await once(release, 'now');
    };
    await queue(createEmail('New time'), { topic: 'one' });
    const otherProcess = portal.platform.jobs.drain();
    await once(reached, 'now');

    await queue(createEmail('Cancelled'), { topic: 'one', supersedes: true });
    await queue(createEmail('Code'), { urgent: true });
    await queue(createEmail('Approved', { to: 'other@example.org' }));
    expect(await drainAndListSubjects()).toEqual(['Code', 'Approved']);
    release.dispatchEvent(new Event('now'));
    await otherProcess;
    await retryNow();
    expect(await drainAndListSubjects()).toEqual(['Code', 'Approved', 'New time', 'Cancelled']);
  });

  test('that is an OTP never arrives after the OTP that replaces it', async () => {
    const [reached, release] = [new EventTarget(), new EventTarget()];
    onMessage = async ({ text }) => {
      if (!text.includes('111111')) return;
      reached.dispatchEvent(new Event('now'));
      await once(release, 'now');
    };
    await queue(createEmail('Code', { code: '111111' }), { urgent: true });
    const otherProcess = portal.platform.jobs.drain();
    await once(reached, 'now');

    await queue(createEmail('Code', { code: '222222' }), { urgent: true });
    await queue(createEmail('Other', { to: 'other@example.org' }), { urgent: true });
    await portal.platform.jobs.drain();
    release.dispatchEvent(new Event('now'));
    await otherProcess;
    await retryNow();
    expect(await drainAndListSubjects()).toEqual(['Other', 'Code', 'Code']);
    expect(received[2].text).toContain('222222');
  });

  test('that is a deferred OTP neither blocks nor follows one on another topic', async () => {
    onMessage = ({ subject }) => subject === 'Code' && createSmtpError(451);
    await queue(createEmail('Code'), { urgent: true });
    await queue(createEmail('Code and link'), { urgent: true, topic: 'recovery-link' });
    expect(await drainAndListSubjects()).toEqual(['Code and link']);
    onMessage = undefined;
    await retryNow();
    expect(await drainAndListSubjects()).toEqual(['Code and link']);
  });

  test('that is deferred blocks later mail for half a day, but never a code', async () => {
    const { clock, db } = portal.platform;
    onMessage = ({ subject }) => subject === 'Stuck' && createSmtpError(451);
    await queue(createEmail('Stuck'));
    await queue(createEmail('Later'));
    await queue(createEmail('Code', { code: '111111' }), { urgent: true });
    await queue(createEmail('Code', { code: '222222' }), { urgent: true });
    expect(await drainAndListSubjects()).toEqual(['Code']);
    expect(received[0].text).toContain('222222');
    const { rows } = await db.execute(sql`select data, output from pgboss.job`);
    expect(JSON.stringify(rows)).not.toContain('vet@example.org');

    clock.set(dayjs.utc(clock.now()).add(12, 'hour').toDate());
    await retryNow();
    expect(await drainAndListSubjects()).toEqual(['Code', 'Later']);
    onMessage = undefined;
    await retryNow();
    expect(await sendAllAgain()).toBe(0);
    expect(await drainAndListSubjects()).toEqual(['Code', 'Later']);
  });
});

test('an approval is sent before bulk mail', async () => {
  for (const to of ['a@example.org', 'b@example.org'])
    await queue(createEmail('Reminder', { to }), { bulk: true });
  await queue(createEmail('Approved'));
  expect(await drainAndListSubjects()).toEqual(['Approved', 'Reminder', 'Reminder']);
});

async function queueForFiveVets() {
  for (const name of 'abcde') await queue(createEmail('News', { to: `${name}@example.org` }));
}

test("emails share a connection and its login, which greets with the portal's host name", async () => {
  loginCount = 0;
  await queueForFiveVets();
  expect(await drainAndListSubjects()).toHaveLength(5);
  // An earlier test may have left a connection open, with fewer than five messages to go.
  expect(loginCount).toBeLessThanOrEqual(2);
  expect(received[0].greetingName).toBe('learn.example.org');
});

test.each([
  [{ MAIL_FROM: 'Vets <no-reply@example.org>' }, '', 'example.org'],
  [{ PUBLIC_URL: 'http://[::1]', MAIL_FROM: 'a@example.org' }, '', 'example.org'],
  [{ PUBLIC_URL: 'http://localhost' }, '', hostname()],
  [{ PUBLIC_URL: 'https://learn.example.org' }, '?name=mx.example.org', 'mx.example.org'],
])('with %j and the query "%s", the name in EHLO is %s', (environment, query, name) => {
  const url = toTransportUrl(`smtp://mail.example.org${query}`, readSettings(environment));
  expect(createTransport(url).transporter.options.name).toBe(name);
});

test('a refused login is tried once per pause, and its mail waits with the cause', async () => {
  await portal.restart();
  const [{ clock }, admin] = [portal.platform, await portal.admin()];
  async function countLoginsAfter(minutes) {
    clock.set(dayjs.utc(clock.now()).add(minutes, 'minute').toDate());
    await retryNow();
    await portal.platform.jobs.drain();
    return loginCount;
  }
  [acceptedPassword, loginCount] = ['changed', 0];
  await queueForFiveVets();
  const counts = [];
  for (const minutes of [0, 4, 1, 6, 4]) counts.push(await countLoginsAfter(minutes));
  expect(counts).toEqual([1, 1, 2, 2, 3]);

  const { results } = await admin.call(listFailedMail, { body: {} });
  const cause = /refused the user name or password in SMTP_URL.*535 Username and Password not/;
  expect(results.map(({ reason }) => reason)).toEqual(Array(5).fill(expect.stringMatching(cause)));
  const { rows } = await portal.platform.db.execute(sql`
    select retry_count from pgboss.job where name = 'send-mail' and state < 'active'`);
  expect(rows).toEqual(Array(5).fill({ retry_count: 0 }));

  await admin.call(resendFailedMail);
  expect(await countLoginsAfter(0)).toBe(4);
  acceptedPassword = password;
  expect(await countLoginsAfter(60)).toBe(5);
  expect(received).toHaveLength(5);
});

test('throttled mail on one topic is limited to 17 emails a day', () => {
  let [sent, time] = [0, 0];
  while ((time += getThrottleDelay(sent + 1)) < DAY) sent += 1;
  expect(sent).toBe(17);
});

test.each([
  ['smtp://user:secret@mail.example.org:587', true],
  ['smtp://user:secret@mail.example.org?requireTLS=false&ignoreTLS=true', true],
  ['smtp://user:secret@127.0.0.1.example.org', true],
  ['smtp://user:secret@10.0.0.5', true],
  ['smtp://user:secret@127.0.0.1:25', false],
  ['smtp://user:secret@localhost', false],
  ['smtp://user:secret@[::1]', false],
  ['smtp://mail.example.org', false],
])('%s must be encrypted: %s', (url, required) => {
  const { options } = createTransport(toTransportUrl(url, readSettings({}))).transporter;
  expect(Boolean(options.requireTLS)).toBe(required);
});
