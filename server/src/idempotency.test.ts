import * as authenticator from '@vetportal/contract/authenticator';
import { getOperationName } from '@vetportal/contract/call';
import { createCategory } from '@vetportal/contract/categories';
import { removeChoice } from '@vetportal/contract/choices';
import * as credentials from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin } from '@vetportal/contract/login-state';
import { addAdmin } from '@vetportal/contract/management';
import { acceptMemberInvitation } from '@vetportal/contract/member-invitations';
import * as ownAccount from '@vetportal/contract/own-account';
import { askGeneralQuery } from '@vetportal/contract/queries';
import { toUploadReference, uploadsPath } from '@vetportal/contract/uploads';
import { joinWebinar } from '@vetportal/contract/webinars';
import { sql } from 'drizzle-orm';
import { issueInvitationLink } from './features/accounts';
import { listPortalTables } from './platform/backup/tables';
import { idempotencyKeys } from './platform/idempotency/tables';
import { fileTestFeature, keepFile } from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { generateValidInputs } from '@vetportal/test-support/fuzz/valid-inputs';
import { encodeRequest } from '@vetportal/test-support/fuzz/encode-request';
import { createPortalFixture } from '@vetportal/test-support/fuzz/portal-fixture';
import { readAppCode, setUpAuthenticator } from '@vetportal/test-support/seeds/authenticator';
import { readLatestOtp, createUniqueEmail, password } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal({ extraFeatures: [fileTestFeature] });

let portalFixture;
beforeAll(async () => {
  portalFixture = await createPortalFixture(portal);
});
beforeEach(() => portalFixture.restore());

/** A hash of each table's rows, and the number of queued jobs. */
async function readState() {
  const { db } = portal.platform;
  const hashes = (await listPortalTables(db)).map(
    (table) => `(select md5(string_agg(it::text, '' order by it::text)) from ${table} it) ${table}`,
  );
  // A repeated request stores its own copy of a file, and queues a job to remove it.
  const jobs = `(select count(*) from pgboss.job where name <> 'remove-objects') jobs`;
  return (await db.execute(sql.raw(`select ${[...hashes, jobs].join()}`))).rows[0];
}

async function requestOtp(call, email) {
  const { authId } = await portal.visitor.call(call, { body: { email, password } });
  return { authId, otp: await readLatestOtp(portal, email), new_password: `${password}!` };
}
const beginSignUp = () => requestOtp(credentials.beginSignUp, createUniqueEmail());
async function beginRecovery() {
  const { email } = await portal.vet();
  return requestOtp(credentials.beginRecovery, email);
}

const getCaller = (call) => portal.withToken(portalFixture.getToken(call));
async function turnOnAuthenticator() {
  const admin = getCaller(authenticator.confirmAuthenticator);
  const { recoveryCodes } = await setUpAuthenticator(portal, admin);
  return { password, authenticator_code: recoveryCodes[0] };
}

/** Bodies that cannot be generated from a schema. Most need a secret from an earlier step. */
const bodyFactories = new Map([
  [joinWebinar, () => ({ webinar_id: 2 })],
  [removeChoice, () => ({ list: 'content type', value: 'Article' })],
  [authenticator.renewRecoveryCodes, turnOnAuthenticator],
  [authenticator.turnOffAuthenticator, turnOnAuthenticator],
  [
    authenticator.setAuthenticatorPolicy,
    async () => ({ ...(await turnOnAuthenticator()), required: true }),
  ],
  [
    authenticator.confirmAuthenticator,
    async () => {
      const begin = authenticator.beginAuthenticatorSetup;
      const { key } = await getCaller(begin).call(begin);
      return { password, authenticator_code: readAppCode(portal, key) };
    },
  ],
  [ownAccount.endOwnLogins, () => ({ keep_current: true })],
  [
    ownAccount.endOwnLogin,
    async () => {
      const vet = getCaller(ownAccount.endOwnLogin);
      const { email: username } = await vet.call(refreshLogin);
      await portal.visitor.call(credentials.logIn, { body: { username, password } });
      return (await vet.call(ownAccount.listOwnLogins)).at(-1);
    },
  ],
  [
    ownAccount.finishEmailChange,
    async () => {
      const [begin, email] = [ownAccount.beginEmailChange, createUniqueEmail()];
      const { authId } = await getCaller(begin).call(begin, { body: { email, password } });
      return { authId, otp: await readLatestOtp(portal, email) };
    },
  ],
  [
    acceptMemberInvitation,
    async () => {
      const { id } = await portal.vet({ importedAt: new Date() });
      const link = await issueInvitationLink(portal.platform.db, portal.platform, id);
      return { token: new URL(link).searchParams.get('token'), password };
    },
  ],
  [credentials.finishSignUp, beginSignUp],
  [credentials.verifyRecoveryCode, beginRecovery],
  [credentials.recoverWithCode, beginRecovery],
  [
    credentials.resendCode,
    async () => {
      const body = await beginSignUp();
      portal.platform.clock.set(dayjs.utc(portal.platform.clock.now()).add(1, 'minute').toDate());
      return body;
    },
  ],
  [
    credentials.finishRecovery,
    async () => {
      const body = await beginRecovery();
      await portal.visitor.call(credentials.verifyRecoveryCode, { body });
      return body;
    },
  ],
  [
    credentials.redeemAdminLink,
    async () => {
      const email = createUniqueEmail();
      await portal.withToken(portalFixture.getToken(addAdmin)).call(addAdmin, { body: { email } });
      const [{ text }] = await portal.mailTo(email);
      return { token: /token=([\w-]+)/.exec(text)[1], email, password };
    },
  ],
]);

function send(call, input) {
  const { headers, ...request } = encodeRequest(call, input);
  const token = portalFixture.getToken(call);
  return portal.app.inject({
    ...request,
    headers: {
      ...headers,
      'idempotency-key': 'key',
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
}

/** Makes the call with one input after another until it succeeds. */
async function sendUntilAccepted(call) {
  const inputs = bodyFactories.has(call)
    ? [{ body: await bodyFactories.get(call)(), files: [] }]
    : generateValidInputs(call, portalFixture);
  const reasons = [];
  for (const input of inputs) {
    const response = await send(call, input);
    if (response.statusCode < 300) return { input, response };
    reasons.push(response.json().message);
  }
  return { reasons };
}

const logoutPathPattern = /\/(revoke|reset_password|delete_account)\/$/;

// `npm test` runs this on the embedded database, where a handler that leaves its transaction hangs.
// On the real services, the tests of roles, revisions and fuzzing already make every mutation.
const testOnce = process.env.TEST_S3_URL ? test.skip : test;

testOnce(
  'every mutation, repeated with its key, gives the same response and has no second effect',
  async () => {
    const mutations = portal.calls.filter(({ kind }) => kind === 'mutation');
    expect(mutations.length).toBeGreaterThan(90);
    const rejectedCalls = {};
    for (const call of mutations) {
      await portalFixture.restore();
      const operation = getOperationName(call);
      const { input, response: first, reasons } = await sendUntilAccepted(call);
      if (!first) {
        rejectedCalls[operation] = reasons;
        continue;
      }
      const state = await readState();
      const { statusCode, body } = await send(call, input);
      expect({ operation, statusCode, body }).toMatchObject(
        logoutPathPattern.test(call.path)
          ? { operation, statusCode: 401 }
          : { operation, statusCode: first.statusCode, body: first.body },
      );
      expect({ operation, state: await readState() }).toEqual({ operation, state });
    }
    expect(rejectedCalls).toEqual({});
  },
);

describe('a key', () => {
  const ask = (vet, key, query_text = 'Which dose?') =>
    vet.call(askGeneralQuery, { body: { query_text } }, key);

  test('sent many times concurrently has one effect', async () => {
    const vet = await portal.vet();
    const asked = await Promise.all(Array.from({ length: 6 }, () => ask(vet, 'key')));
    expect(new Set(asked.map(({ query_id }) => query_id)).size).toBe(1);
  });

  test('belongs to one account and one input, for 30 days', async () => {
    const [vet, other] = [await portal.vet(), await portal.vet()];
    const { clock, jobs, db } = portal.platform;
    const first = await ask(vet, 'key');
    expect(await ask(other, 'key')).not.toEqual(first);
    expect(await ask(vet, 'another')).not.toEqual(first);
    await expect(ask(vet, 'key', 'Which drug?')).rejects.toMatchObject({
      status: 409,
      code: 'idempotency_key_reused',
    });

    clock.set(dayjs.utc(clock.now()).add(29, 'day').toDate());
    expect(await ask(vet, 'key')).toEqual(first);
    clock.set(dayjs.utc(clock.now()).add(2, 'day').toDate());
    expect(await ask(vet, 'key')).not.toEqual(first);
    await jobs.drain({ includeScheduled: true });
    expect(await db.$count(idempotencyKeys)).toBe(1);
  });

  test('is not used up by a failure', async () => {
    const admin = await portal.admin();
    const create = (category_name, key) =>
      admin.call(createCategory, { body: { category_name } }, key);
    await create('Taken');
    await expect(create('Taken', 'key')).rejects.toMatchObject({ code: 'duplicate' });
    expect(await create('Free', 'key')).toMatchObject({ category_name: 'Free' });
  });

  test('that is too long is rejected', async () => {
    await expect(ask(await portal.vet(), 'k'.repeat(256))).rejects.toThrow('at most 255');
  });
});

describe('a repeated request with files', () => {
  const sendFile = (vet, picture) =>
    vet.call(keepFile, { body: { title: 'Card' }, files: { picture } }, 'key');

  test('gets fresh signed URLs, and is rejected if a file differs', async () => {
    const [vet, { clock }] = [await portal.vet(), portal.platform];
    const first = await sendFile(vet, fixture('card.png'));
    clock.set(dayjs.utc(clock.now()).add(1, 'day').toDate());
    const again = await sendFile(vet, fixture('card.png'));
    expect((await portal.download(first.url)).statusCode).toBe(403);
    expect((await portal.download(again.url)).statusCode).toBe(200);
    await expect(sendFile(vet, fixture('cover.jpg'))).rejects.toMatchObject({ status: 409 });
  });

  test('may refer to the upload that the first request consumed', async () => {
    const vet = await portal.vet();
    const payload = Buffer.from(await fixture('card.png').arrayBuffer());
    const tus = (method, url, headers, payload) =>
      portal.app.inject({
        method,
        url,
        payload,
        headers: { ...headers, 'tus-resumable': '1.0.0', authorization: `Bearer ${vet.token}` },
      });
    const creationHeaders = {
      'upload-length': payload.length,
      'upload-metadata': `kind ${btoa('image')}`,
    };
    const { location } = (await tus('POST', uploadsPath, creationHeaders)).headers;
    const patchHeaders = { 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' };
    await tus('PATCH', location, patchHeaders, payload);

    const first = await sendFile(vet, toUploadReference(location));
    expect(await sendFile(vet, toUploadReference(location))).toEqual(first);
  });
});

test('only the same code repeats a sign-up, for ten minutes, and its login is not readable in the database', async () => {
  const { clock, db } = portal.platform;
  const body = await beginSignUp();
  const finish = (otp) =>
    portal.visitor.call(credentials.finishSignUp, { body: { ...body, otp } }, 'key');
  const { id_token } = await finish(body.otp);

  const again = await finish(body.otp);
  expect(await portal.withToken(again.id_token).call(refreshLogin)).toMatchObject({
    id: again.data.id,
  });
  await expect(finish(body.otp === '000000' ? '111111' : '000000')).rejects.toMatchObject({
    status: 409,
  });
  const [{ response }] = await db.select().from(idempotencyKeys);
  expect(response + Buffer.from(response, 'base64').toString('latin1')).not.toContain(id_token);

  clock.set(dayjs.utc(clock.now()).add(11, 'minute').toDate());
  await expect(finish(body.otp)).rejects.toThrow('Please start again');
});
