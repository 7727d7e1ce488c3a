import { listAuditEntries } from '@vetportal/contract/audit';
import { encodeCall } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { createLog } from '../../platform/log';
import { spend } from '../../platform/rate-limits/rate-limits';
import { codeSentTo, newAddress, password, signUp } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { hashNetwork, unusedCodesFrom, wrongCodesFrom } from './allowances';
import { hashPassword } from './passwords/hashes';
import { requireStrongPassword } from './passwords/new-passwords';
import { logins, oneTimeCodes } from './tables';
import { hashOf } from '../../platform/secrets/tokens';

const logLines = [];
const portal = setUpPortal({ log: createLog('info', { write: (line) => logLines.push(line) }) });
const new_password = 'Fresh#start42';

const ask = (call, body) => portal.visitor.call(call, { body });
const logIn = (username, typed = password) => ask(calls.logIn, { username, password: typed });
const statusOf = async (client) => (await client.send(refreshLogin)).statusCode;
const another = (otp) => (otp === '000000' ? '000001' : '000000');
const wait = (time) =>
  portal.platform.clock.set(
    dayjs.utc(portal.platform.clock.now()).add(time, 'millisecond').toDate(),
  );

function from(remoteAddress, call, values, cookies) {
  const { method, url, body } = encodeCall(call, { body: values });
  return portal.app.inject({ method, url, payload: body, remoteAddress, cookies });
}

const lastMail = async (email) => (await portal.mailTo(email)).at(-1).text;
const linkIn = (text) => /\/recoverpass\?token=([\w-]+)/.exec(text)?.[1];
const eventsOf = ({ id }) =>
  logLines.map((line) => JSON.parse(line)).filter(({ accountId }) => accountId === id);

async function begun(call) {
  const email = call === calls.beginSignUp ? newAddress() : (await signUp(portal)).email;
  const { authId } = await ask(call, { email, password });
  return { email, authId, otp: await codeSentTo(portal, email) };
}

describe('sign-up', () => {
  test('an address is one account whatever its case and surrounding spaces', async () => {
    const { authId } = await ask(calls.beginSignUp, { email: 'Vet.One@Example.org ', password });
    const otp = await codeSentTo(portal, 'vet.one@example.org');
    const created = await ask(calls.finishSignUp, { authId, otp });

    expect(created).toMatchObject({
      email: 'vet.one@example.org',
      user_status: 'Incomplete_Profile',
    });
    expect((await logIn('vet.one@example.org')).data.id).toBe(created.data.id);
    expect(await ask(calls.beginSignUp, { email: 'VET.ONE@example.org', password })).toEqual({
      message: expect.stringContaining('Exists'),
      authId: null,
    });
  });

  test('there is no account until the OTP is entered, and its email has text and HTML', async () => {
    const { email, otp } = await begun(calls.beginSignUp);
    await expect(logIn(email)).rejects.toMatchObject({ status: 401 });
    expect((await portal.mailTo(email))[0].html).toContain(otp);
  });

  test('the OTP 012345 may be pasted as " 012 345 "', async () => {
    const { email, authId } = await begun(calls.beginSignUp);
    await portal.platform.db
      .update(oneTimeCodes)
      .set({ codeHash: hashOf(`${authId}012345`) })
      .where(eq(oneTimeCodes.email, email));
    expect(await ask(calls.finishSignUp, { authId, otp: ' 012 345 ' })).toMatchObject({ email });
  });

  test('an OTP submitted twice concurrently works once', async () => {
    const body = await begun(calls.beginSignUp);
    const answers = await Promise.all(
      [1, 2].map(() => portal.visitor.send(calls.finishSignUp, { body })),
    );
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 400]);
  });

  test.each([
    [4, 200],
    [5, 400],
  ])('after %i wrong tries the right OTP gets %i', async (tries, status) => {
    const body = await begun(calls.beginSignUp);
    for (let tried = 0; tried < tries; tried++) {
      await expect(
        ask(calls.finishSignUp, { ...body, otp: another(body.otp) }),
      ).rejects.toMatchObject({ fields: { otp: 'Invalid OTP' } });
    }
    expect((await portal.visitor.send(calls.finishSignUp, { body })).statusCode).toBe(status);
  });

  test('an OTP lasts ten minutes, and a resent one keeps the password', async () => {
    const { email, authId, otp } = await begun(calls.beginSignUp);
    wait(10 * MINUTE);
    await expect(ask(calls.finishSignUp, { authId, otp })).rejects.toThrow('expired');
    await ask(calls.resendCode, { authId });
    wait(9 * MINUTE);
    await ask(calls.finishSignUp, { authId, otp: await codeSentTo(portal, email) });
    expect(await logIn(email)).toMatchObject({ email });
  });

  test('an OTP can be resent only after 30 seconds, and the response says how long', async () => {
    const email = newAddress();
    const body = { email, password };
    const both = await Promise.all(
      [1, 2].map(() => portal.visitor.send(calls.beginSignUp, { body })),
    );
    const refused = both.find(({ statusCode }) => statusCode === 429);
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(20);
    expect(refused.json().message).toMatch(/Try again in \d+ seconds/);
    expect(await portal.mailTo(email)).toHaveLength(1);
    wait(30 * SECOND);
    await ask(calls.beginSignUp, body);
    expect(await portal.mailTo(email)).toHaveLength(2);
  });

  test('an OTP that expired in the queue is not sent', async () => {
    const email = newAddress();
    await ask(calls.beginSignUp, { email, password });
    wait(11 * MINUTE);
    expect(await portal.mailTo(email)).toEqual([]);
  });
});

describe('a forgotten password', () => {
  test('is replaced with the OTP, which ends every login and sends a notice', async () => {
    const vet = await signUp(portal);
    const { authId } = await ask(calls.beginRecovery, { email: vet.email });
    const body = { authId, otp: await codeSentTo(portal, vet.email), new_password };
    await ask(calls.recoverWithCode, body);

    expect(await statusOf(vet)).toBe(401);
    await expect(logIn(vet.email)).rejects.toMatchObject({ status: 401 });
    await logIn(vet.email, new_password);
    expect((await portal.mailTo(vet.email)).at(-1).subject).toBe('Your password was changed');
    await expect(ask(calls.recoverWithCode, body)).rejects.toMatchObject({ status: 400 });
  });

  test('in two steps needs an authId whose OTP was verified, which works once', async () => {
    const { email, authId, otp } = await begun(calls.beginRecovery);
    const change = () => ask(calls.finishRecovery, { authId, new_password });
    await expect(change()).rejects.toThrow('The OTP has not been verified.');
    await ask(calls.verifyRecoveryCode, { authId, otp });
    await change();
    await expect(change()).rejects.toMatchObject({ status: 400 });
    await logIn(email, new_password);
  });

  test('cannot be replaced with a sign-up OTP', async () => {
    const body = { ...(await begun(calls.beginSignUp)), new_password };
    await expect(ask(calls.recoverWithCode, body)).rejects.toMatchObject({ status: 400 });
  });

  test('gets the same responses for known and unknown addresses', async () => {
    async function answersFor(email) {
      const { authId } = await ask(calls.beginRecovery, { email });
      const wrong = await portal.visitor.send(calls.verifyRecoveryCode, {
        body: { authId, otp: '0000' },
      });
      const again = await portal.visitor.send(calls.resendCode, { body: { authId } });
      return [authId.length, wrong.statusCode, wrong.body, again.statusCode];
    }
    const unknown = newAddress();
    expect(await answersFor(unknown)).toEqual(await answersFor((await portal.vet()).email));
    expect(await portal.mailTo(unknown)).toEqual([]);
  });
});

describe('a password that is easy to guess', () => {
  const refusal = (field, reason) => ({
    status: 400,
    code: 'weak_password',
    fields: { [field]: expect.stringContaining(reason) },
  });

  test.each([
    ['Password@1', 'common password'],
    ['India@123', 'a place'],
    ['Manila@2026', 'a place'],
    ['Xavierquill@1', 'your own name'],
  ])('such as %s is rejected at sign-up, and a better one needs no wait', async (weak, reason) => {
    const email = `xavier.quill@${newAddress().replace('@', '.')}`;
    await expect(ask(calls.beginSignUp, { email, password: weak })).rejects.toMatchObject(
      refusal('password', reason),
    );
    await ask(calls.beginSignUp, { email, password });
    expect(await portal.mailTo(email)).toHaveLength(1);
  });

  test('is detected among 100 concurrent checks', async () => {
    const check = (_, n) =>
      requireStrongPassword({
        password: n ? password : 'Password@1',
        owner: { email: 'a@example.org' },
      });
    const outcomes = await Promise.allSettled(Array.from({ length: 100 }, check));
    expect(outcomes.map(({ status }) => status)).toEqual([
      'rejected',
      ...Array(99).fill('fulfilled'),
    ]);
  });

  test('uses up neither an OTP nor its tries, in one step or in two', async () => {
    const { email, authId, otp } = await begun(calls.beginRecovery);
    const weak = { authId, otp, new_password: 'Password@1' };
    for (let tries = 0; tries < 11; tries++) {
      await expect(ask(calls.recoverWithCode, weak)).rejects.toMatchObject(
        refusal('new_password', 'common'),
      );
    }
    await ask(calls.verifyRecoveryCode, { authId, otp });
    await expect(ask(calls.finishRecovery, weak)).rejects.toMatchObject(
      refusal('new_password', 'common'),
    );
    await ask(calls.finishRecovery, { authId, new_password });
    await logIn(email, new_password);
  });

  test('keeps working if it is already set, but cannot be changed to another', async () => {
    const old_password = 'Password@1';
    const vet = await portal.vet({
      name: 'Bornali Das',
      passwordHash: await hashPassword(old_password),
    });
    await logIn(vet.email, old_password);
    await expect(
      vet.call(calls.changePassword, { body: { old_password, new_password: 'Bornali@123' } }),
    ).rejects.toMatchObject(refusal('new_password', 'your own name'));
  });
});

describe('guessing recovery codes', () => {
  /** Requests a code and submits `wrongCount` wrong ones. Returns the authId and the responses. */
  async function guess(email, wrong) {
    wait(30 * SECOND);
    const { authId } = await ask(calls.beginRecovery, { email });
    const responses = [];
    for (let tries = 0; tries < wrong; tries++) {
      const body = { authId, otp: '0000' };
      responses.push((await portal.visitor.send(calls.verifyRecoveryCode, { body })).body);
    }
    return { authId, responses };
  }

  test('stops at 10, even for a valid code, and emails have a link until the next login', async () => {
    const vet = await signUp(portal);
    const { email } = vet;
    await guess(email, 5);
    await guess(email, 4);
    const { authId } = await guess(email, 1);
    const otp = await codeSentTo(portal, email);
    await expect(ask(calls.verifyRecoveryCode, { authId, otp })).rejects.toThrow('Invalid OTP');
    expect(eventsOf(vet).filter(({ event }) => event === 'lockout')).toHaveLength(1);

    await guess(email, 0);
    const mail = await lastMail(email);
    expect(mail).not.toContain('Code:');
    // A stranger's later request and guesses do not invalidate the link.
    await guess(email, 5);
    const token = linkIn(mail);
    expect(await ask(calls.readRecoveryLink, { token })).toEqual({ email });
    const recover = () => ask(calls.finishRecovery, { authId: token, new_password });
    await recover();
    await expect(recover()).rejects.toMatchObject({ status: 400 });

    expect(await lastMail(email)).toContain('has just been changed');

    await logIn(email, new_password);
    wait(HOUR);
    await guess(email, 0);
    expect(await lastMail(email)).toContain('Code:');
  });

  test('gets the same responses for an unknown address, and the link lasts an hour', async () => {
    const answersFor = async (email) => [
      (await guess(email, 6)).responses,
      (await guess(email, 5)).responses,
      (await guess(email, 2)).responses,
    ];
    const { email } = await portal.vet();
    expect(await answersFor(newAddress())).toEqual(await answersFor(email));
    const token = linkIn(await lastMail(email));
    expect(await ask(calls.readRecoveryLink, { token })).toEqual({ email });
    wait(HOUR);
    await expect(ask(calls.finishRecovery, { authId: token, new_password })).rejects.toMatchObject({
      status: 400,
    });
  });
});

describe('a security event', () => {
  test('is logged with the account id and IP address, without the email address', async () => {
    const vet = await portal.vet({ passwordHash: await hashPassword(password) });
    const { email } = vet;
    const ip = '192.0.2.44';
    for (let tries = 0; tries < 9; tries++) {
      await from(ip, calls.logIn, { username: email, password: 'a wrong guess' });
    }
    const { authId } = (await from(ip, calls.beginRecovery, { email })).json();
    const otp = await codeSentTo(portal, email);
    await from(ip, calls.recoverWithCode, { authId, otp: another(otp), new_password });
    await from(ip, calls.recoverWithCode, { authId, otp, new_password });
    await from(ip, calls.logIn, { username: email, password: new_password });

    const events = [
      ...Array(8).fill('login_failed'),
      ...['lockout', 'recovery_requested', 'wrong_code', 'password_reset', 'login'],
    ];
    expect(eventsOf(vet)).toMatchObject(events.map((event) => ({ event, ip })));
    expect(logLines.join()).not.toContain(email);
  });

  test("is in the audit log for an admin's logins and new passwords, and not for a vet's", async () => {
    const passwordHash = await hashPassword(password);
    const people = [await portal.admin({ passwordHash }), await portal.vet({ passwordHash })];
    for (const person of people) {
      await logIn(person.email);
      await person.call(calls.changePassword, { body: { old_password: password, new_password } });
    }
    const body = { actor: people.map(({ email }) => email) };
    expect((await (await portal.admin()).call(listAuditEntries, { body })).results).toMatchObject([
      { action: 'Changed password', subject: 'From 127.0.0.1' },
      { action: 'Logged in', subject: 'From 127.0.0.1, by password' },
    ]);
  });
});

describe('changing a password', () => {
  test('with a wrong old one is a 400 at that field, and the login stays', async () => {
    const vet = await signUp(portal);
    const body = { old_password: 'Not@theOne1', new_password };
    await expect(vet.call(calls.changePassword, { body })).rejects.toMatchObject({
      status: 400,
      fields: { old_password: 'Incorrect password' },
    });
    expect(await statusOf(vet)).toBe(200);
  });

  test('ends all logins and any pending OTP, and ignores an email in the body', async () => {
    const [vet, other] = [await signUp(portal), await signUp(portal)];
    const phone = portal.withToken((await logIn(vet.email)).id_token);
    const { authId } = await ask(calls.beginRecovery, { email: vet.email });
    const otp = await codeSentTo(portal, vet.email);
    await vet.call(calls.changePassword, {
      body: { email: other.email, old_password: password, new_password },
    });

    expect(await Promise.all([vet, phone, other].map(statusOf))).toEqual([401, 401, 200]);
    await expect(ask(calls.verifyRecoveryCode, { authId, otp })).rejects.toMatchObject({
      status: 400,
    });
    await logIn(vet.email, new_password);
    await logIn(other.email);
  });
});

describe('a login', () => {
  test('renews while in use, and after 30 idle days is rejected and deleted', async () => {
    const vet = await signUp(portal);
    for (const days of [29, 29, 29]) {
      wait(days * DAY);
      expect(await statusOf(vet)).toBe(200);
    }
    wait(30 * DAY + SECOND);
    expect(await statusOf(vet)).toBe(401);
    await portal.platform.jobs.drain({ chores: true });
    expect(await portal.platform.db.$count(logins, eq(logins.accountId, vet.id))).toBe(0);
  });

  test.each([
    ['vet', 180],
    ['admin', 7],
  ])('of a %s ends after %i days, however much it is used', async (kind, days) => {
    const { email } = await portal[kind]({ passwordHash: await hashPassword(password) });
    const client = portal.withToken((await logIn(email)).id_token);
    for (let step = 0; step < 7; step++) {
      wait((days * DAY - HOUR) / 7);
      expect(await statusOf(client)).toBe(200);
    }
    wait(HOUR);
    expect(await statusOf(client)).toBe(401);
  });

  test('stored by the previous release works, and expires too', async () => {
    const { id } = await portal.admin();
    const row = {
      accountId: id,
      tokenHash: hashOf('old'),
      expiresAt: dayjs.utc().add(30, 'day').toDate(),
    };
    await portal.platform.db.insert(logins).values(row);
    expect(await statusOf(portal.withToken('old'))).toBe(200);
    wait(7 * DAY + MINUTE);
    expect(await statusOf(portal.withToken('old'))).toBe(401);
  });

  test('ends at logout, and the other devices keep theirs', async () => {
    const vet = await signUp(portal);
    const phone = portal.withToken((await logIn(vet.email)).id_token);
    await vet.call(revokeLogin);
    expect(await Promise.all([vet, phone].map(statusOf))).toEqual([401, 200]);
  });
});

describe('rate limits', () => {
  test("a stranger's guesses lock out only the stranger, and only for 5 minutes", async () => {
    const { email } = await signUp(portal);
    const stranger = (typed) =>
      from('203.0.113.9', calls.logIn, { username: email, password: typed });
    const guesses = await Promise.all(Array.from({ length: 12 }, () => stranger('a wrong guess')));
    expect(guesses.filter(({ statusCode }) => statusCode === 401)).toHaveLength(8);

    const refused = await stranger(password);
    expect(refused.statusCode).toBe(429);
    expect(refused.json().message).toBe('Too many wrong passwords. Try again in 5 minutes.');
    await logIn(email);
    wait(5 * MINUTE);
    expect((await stranger(password)).statusCode).toBe(200);
  });

  test("guesses from many IPs are limited, but not the vet's known browser or network", async () => {
    const vet = await signUp(portal);
    const { email } = vet;
    const right = { username: email, password };
    const [cookie] = (await from('127.0.0.1', calls.logIn, right)).cookies;
    const guess = { username: email, password: 'a wrong guess' };
    await Promise.all(
      Array.from({ length: 40 }, (_, host) => from(`203.0.113.${host}`, calls.logIn, guess)),
    );
    const statusFrom = async (ip, value) =>
      (await from(ip, calls.logIn, right, value && { [cookie.name]: value })).statusCode;

    expect(await statusFrom('192.0.2.1')).toBe(429);
    expect(await statusFrom('192.0.2.1', `x${cookie.value}`)).toBe(429);
    expect(await statusFrom('192.0.2.2', cookie.value)).toBe(200);
    expect(await statusFrom('127.0.0.1')).toBe(200);
    expect(await statusFrom('192.0.2.1')).toBe(429);

    const { authId } = (await from('192.0.2.1', calls.beginRecovery, { email })).json();
    const otp = await codeSentTo(portal, email);
    await from('192.0.2.1', calls.recoverWithCode, { authId, otp, new_password });
    right.password = new_password;
    expect(await statusFrom('192.0.2.1')).toBe(200);
  });

  test("strangers who use up an address's recovery emails cannot lock its owner out", async () => {
    const { email } = await signUp(portal);
    const statusFrom = async (ip) => (await from(ip, calls.beginRecovery, { email })).statusCode;
    const statuses = [];
    for (let host = 0; host < 16; host++) {
      wait(30 * SECOND);
      statuses.push(await statusFrom(`203.0.113.${host}`));
    }
    expect(statuses).toEqual([...Array(15).fill(200), 429]);
    const token = linkIn(await lastMail(email));

    // The rejected request has not started the resend delay either.
    expect(await statusFrom('127.0.0.1')).toBe(200);
    await from('192.0.2.1', calls.finishRecovery, { authId: token, new_password });
    await logIn(email, new_password);
  });

  describe("a network's daily limit", () => {
    async function leaveOnly(uses, limit) {
      const { db, clock } = portal.platform;
      await spend(db, clock.now(), Array(limit.max - uses).fill(limit), '');
    }
    const begin = (ip, email = newAddress()) => from(ip, calls.beginSignUp, { email, password });

    test('of unused codes counts resends, and not sign-ups that are finished', async () => {
      const ip = '198.51.100.20';
      await leaveOnly(2, unusedCodesFrom('sign-up', hashNetwork(ip)));
      async function beginAndResend(email) {
        const { authId } = (await begin(ip, email)).json();
        wait(30 * SECOND);
        expect((await from(ip, calls.resendCode, { authId })).statusCode).toBe(200);
        return authId;
      }
      for (const email of [newAddress(), newAddress()]) {
        const authId = await beginAndResend(email);
        expect((await begin(ip)).statusCode).toBe(429);
        // From another network, as when a phone leaves the college's.
        await ask(calls.finishSignUp, { authId, otp: await codeSentTo(portal, email) });
      }
      await beginAndResend(newAddress());
      wait(2 * HOUR);
      expect((await begin(ip)).json().message).toMatch(/this network. Try again in 22 hours/);
      wait(DAY);
      expect((await begin(ip)).statusCode).toBe(200);
    });

    test('of wrong codes is refunded by a right one, and when used up adds a recovery link', async () => {
      const ip = '198.51.100.21';
      await leaveOnly(2, wrongCodesFrom(ip));
      async function enter(...attempts) {
        const { authId, otp } = await begun(calls.beginSignUp);
        const statuses = [];
        for (const isRight of attempts) {
          const body = { authId, otp: isRight ? otp : another(otp) };
          statuses.push((await from(ip, calls.finishSignUp, body)).statusCode);
        }
        return statuses;
      }
      expect(await enter(false, true)).toEqual([400, 200]);
      expect(await enter(false, false, true)).toEqual([400, 400, 429]);

      const { email } = await portal.vet();
      await from(ip, calls.beginRecovery, { email });
      const body = { authId: linkIn(await lastMail(email)), new_password };
      expect((await from(ip, calls.finishRecovery, body)).statusCode).toBe(200);
    });
  });

  test('a stranger can have only a few OTPs mailed to a vet, who can still get one', async () => {
    const { email } = await portal.vet();
    const statuses = [];
    for (let asked = 0; asked < 7; asked++) {
      statuses.push((await from('203.0.113.9', calls.beginRecovery, { email })).statusCode);
      wait(31 * SECOND);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429]);
    await ask(calls.beginRecovery, { email });
  });

  test('200 students behind one router all get an OTP and all log in', async () => {
    const passwordHash = await hashPassword(password);
    const student = async () => {
      const { email } = await portal.vet({ passwordHash });
      const code = await from('198.51.100.7', calls.beginRecovery, { email });
      const login = await from('198.51.100.7', calls.logIn, { username: email, password });
      return `${code.statusCode} ${login.statusCode}`;
    };
    const outcomes = await Promise.all(Array.from({ length: 200 }, student));
    expect(new Set(outcomes)).toEqual(new Set(['200 200']));
  }, 120_000);
});
