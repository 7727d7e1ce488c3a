import { once } from 'node:events';
import { text as asText } from 'node:stream/consumers';
import { dayjs } from '@vetportal/contract/dayjs';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { DAY } from '../clock';
import { unsentMail } from './tables';
import { getThrottleDelay } from './throttle';
import { toTransportUrl } from './transport';

let received = [];
let isRejecting = false;
/** Runs before a message is accepted, and may delay or reject it. */
let onMessage;
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onMailFrom: (_from, _session, done) =>
    done(isRejecting ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined),
  async onData(stream, { envelope }, done) {
    const raw = await asText(stream);
    const message = await simpleParser(raw);
    const smtpError = await onMessage?.(message);
    const recipients = envelope.rcptTo.map(({ address }) => address);
    if (!smtpError) received.push({ raw, ...message, recipients });
    done(smtpError);
  },
});
beforeAll(() => once(smtp.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => new Promise((resolve) => smtp.close(resolve)));
beforeEach(() => {
  [received, isRejecting, onMessage] = [[], false, undefined];
});

const portal = setUpPortal({
  environment: () => ({
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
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
  const { options } = createTransport(toTransportUrl(url)).transporter;
  expect(Boolean(options.requireTLS)).toBe(required);
});
