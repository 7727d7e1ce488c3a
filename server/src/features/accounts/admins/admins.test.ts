import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { cpdTargets, setCpdTarget } from '@vetportal/contract/cpd';
import * as credentials from '@vetportal/contract/credentials';
import * as dashboard from '@vetportal/contract/dashboard';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin } from '@vetportal/contract/login-state';
import * as calls from '@vetportal/contract/management';
import { createReleaseToken, listReleaseTokens } from '@vetportal/contract/releases';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { createUniqueEmail, password, signUp } from '@vetportal/test-support/seeds/sign-up';
import { eq } from 'drizzle-orm';
import { accounts, oneTimeCodes, profileChanges } from '../tables';

const portal = setUpPortal();
const createAdmin = (profile) => portal.admin({ passwordHash: 'set', ...profile });
let master;
beforeEach(async () => {
  await portal.platform.db.delete(accounts).where(eq(accounts.status, 'admin'));
  master = await createAdmin();
});

const list = async (body) => (await master.call(calls.listAdmins, { body })).results;
const setRole = (caller, { id }, role, rest) =>
  caller.call(calls.changeAdminRole, { body: { user_id: id, role, ...rest } });
const remove = (caller, { id }) => caller.call(calls.removeAdmins, { body: { user_id: [id] } });
const readLink = (token) => portal.visitor.call(credentials.readAdminLink, { body: { token } });

async function readInvitation(email) {
  const mail = (await portal.mailTo(email)).at(-1);
  return { mail, token: /adminSetup\?token=([\w-]+)/.exec(mail.text)[1] };
}

async function invite(body, sender = master) {
  const { email = createUniqueEmail() } = body;
  await sender.call(calls.addAdmin, { body: { ...body, email } });
  const [row] = await list({ search: [email] });
  return { ...row, ...(await readInvitation(email)) };
}

describe('an invitation', () => {
  test('names the role, and is pending until it expires or is accepted', async () => {
    const { email, token, mail, ...row } = await invite({ role: 'admin', countries: ['India'] });
    expect(row).toMatchObject({ role: 'admin', countries: ['India'], invitation: 'pending' });
    expect(mail.text).toContain('an admin for India');
    const fetchState = async (caller) =>
      (await caller.call(calls.listAdmins, { body: { roles: ['admin'] } })).results[0].invitation;

    portal.platform.clock.set(dayjs.utc().add(8, 'day').toDate());
    expect(await fetchState(await createAdmin())).toBe('expired');
    portal.platform.clock.set(null);
    await portal.visitor.call(credentials.redeemAdminLink, { body: { token, email, password } });
    expect(await fetchState(master)).toBe('accepted');
    for (const call of [calls.resendAdminInvitation, calls.withdrawAdminInvitation]) {
      await expect(master.call(call, { body: { user_id: row.id } })).rejects.toMatchObject({
        status: 409,
      });
    }
  });

  test('without a role makes a master admin, but does not promote someone already invited', async () => {
    expect((await invite({})).role).toBe('master');
    const { email } = await invite({ role: 'speaker' });
    expect((await invite({ email })).role).toBe('speaker');
    for (const body of [{ countries: ['India'] }, { role: 'admin' }]) {
      await expect(invite(body)).rejects.toMatchObject({
        fields: { countries: expect.any(String) },
      });
    }
  });

  test('loses its link when it is sent again or withdrawn', async () => {
    const { id, email, token: first } = await invite({ role: 'speaker' });
    await master.call(calls.resendAdminInvitation, { body: { user_id: id } });
    const { token: second } = await readInvitation(email);
    await expect(readLink(first)).rejects.toThrow('expired');
    expect(await readLink(second)).toMatchObject({ email });

    await master.call(calls.withdrawAdminInvitation, { body: { user_id: id } });
    await expect(readLink(second)).rejects.toThrow('expired');
    expect(await list({ search: [email] })).toEqual([]);
  });

  test('replaces an unfinished sign-up, whose password, login and code stop working', async () => {
    const { email, call } = await signUp(portal);
    await portal.visitor.call(credentials.beginRecovery, { body: { email } });
    expect(await invite({ email })).toMatchObject({ invitation: 'pending' });

    await expect(call(refreshLogin)).rejects.toMatchObject({ status: 401 });
    await expect(
      portal.visitor.call(credentials.logIn, { body: { username: email, password } }),
    ).rejects.toMatchObject({ status: 401 });
    expect(await portal.platform.db.$count(oneTimeCodes, eq(oneTimeCodes.email, email))).toBe(0);
  });

  test("is refused for a vet's address", async () => {
    const { email } = await portal.vet({ status: 'pending' });
    await expect(invite({ email })).rejects.toThrow('belongs to a vet');
  });
});

describe('a change of role', () => {
  test('reaches an open login at once, and is audited with both roles', async () => {
    const other = await createAdmin();
    await setRole(master, other, 'admin', { countries: ['Philippines', 'India'], revision: 1 });
    await expect(other.call(calls.listAdmins, { body: {} })).rejects.toMatchObject({ status: 403 });
    const body = { action: ['Changed role'], search: [other.email] };
    expect((await master.call(listAuditEntries, { body })).results).toMatchObject([
      { subject: `${other.email}: from Master admin to Admin (India and Philippines)` },
    ]);
  });

  test.each([
    ['demotion', (other) => setRole(master, other, 'speaker')],
    ['removal', (other) => remove(master, other)],
  ])("%s revokes a master admin's release tokens and invitations", async (_, act) => {
    const other = await createAdmin();
    await other.call(createReleaseToken, { body: { module: 'notes', label: 'CI' } });
    const [theirs, mine] = [await invite({}, other), await invite({})];

    expect((await act(other)).message).toContain(`Invitations withdrawn: ${theirs.email}`);
    expect(await master.call(listReleaseTokens)).toEqual([]);
    await expect(readLink(theirs.token)).rejects.toThrow('expired');
    expect(await readLink(mine.token)).toMatchObject({ email: mine.email });
  });
});

describe('the last master admin', () => {
  test('stays, whatever other admins and pending master admins there are', async () => {
    await createAdmin({ role: 'admin', adminCountries: ['India', 'Philippines'] });
    await invite({});
    const refusal = { status: 409, code: 'last_master_admin' };
    await expect(setRole(master, master, 'speaker')).rejects.toMatchObject(refusal);
    await expect(remove(master, master)).rejects.toMatchObject(refusal);
  });

  test.each([
    ['demote each other', (a, b) => [setRole(a, b, 'speaker'), setRole(b, a, 'speaker')]],
    ['remove each other', (a, b) => [remove(a, b), remove(b, a)]],
    ['both leave', (a, b) => [setRole(a, a, 'speaker'), remove(b, b)]],
  ])('stays when two %s at once', async (_, act) => {
    const outcomes = await Promise.allSettled(act(master, await createAdmin()));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await portal.platform.db.$count(accounts, eq(accounts.role, 'master'))).toBe(1);
  });
});

describe("a country's admin", () => {
  let manila;
  beforeEach(async () => {
    manila = await createAdmin({ role: 'admin', adminCountries: ['Philippines'] });
  });

  test('sees only the audit entries that are wholly of their country, in list, count and menus', async () => {
    const { db, audit } = portal.platform;
    for (const [email, action, affectedCountries] of [
      ['a@example.org', 'Theirs', ['Philippines']],
      ['b@example.org', 'Other', ['India']],
      ['c@example.org', 'Both', ['India', 'Philippines']],
      ['d@example.org', 'Portal', []],
      [manila.email, 'Own', ['Philippines']],
      [manila.email, 'Own, as an admin of India', ['India']],
      [manila.email, 'Own, from before roles', []],
    ]) {
      await audit(db, { email, affectedCountries }, action, 'Something');
    }
    for (const body of [{}, { search: ['Something'] }]) {
      expect(await manila.call(listAuditEntries, { body })).toMatchObject({
        count: 2,
        results: [{ action: 'Own' }, { action: 'Theirs' }],
      });
    }
    const menus = await manila.call(auditFilters);
    expect(menus.action).toEqual([{ value: 'Own' }, { value: 'Theirs' }]);
    expect(menus.actor).toHaveLength(2);
  });

  test("has first steps that count only their country's members, and hides them for themselves", async () => {
    const now = portal.platform.clock.now();
    await portal.vet({ importedAt: now, invitedAt: now });
    await manila.call(dashboard.hideFirstSteps, { body: { hidden: true } });
    expect(await manila.call(dashboard.readFirstSteps)).toMatchObject({
      members: false,
      invitations: false,
      vet: false,
      hidden: true,
    });
    expect(await master.call(dashboard.readFirstSteps)).toMatchObject({
      members: true,
      invitations: true,
      vet: true,
      credits: false,
      colleagues: true,
      hidden: false,
    });
  });

  test("gets only their country's dashboard and CPD target", async () => {
    const { db, clock } = portal.platform;
    const change = { requestedAt: clock.now(), name: 'N', registrationNumber: '', pinCode: '' };
    for (const country of ['India', 'India', 'Philippines']) {
      await portal.vet({ country, status: 'pending', name: country });
      const { id: accountId } = await portal.vet({ country });
      await db
        .insert(profileChanges)
        .values({ ...change, accountId, country, phone: '', state: '' });
    }
    expect(await manila.call(dashboard.listNotifications)).toMatchObject({
      pending_users: [{ full_name: 'Philippines' }],
      totals: { pending_users: { count: 1, unseen: 1 } },
      changed_profiles: 1,
    });
    expect(await manila.call(dashboard.listRegions)).toEqual({
      country: [{ value: 'Philippines' }],
    });
    expect(await manila.call(dashboard.readFigures, { body: {} })).toMatchObject({ vet_count: 1 });
    expect(await manila.call(cpdTargets)).toMatchObject([{ country: 'Philippines' }]);
    for (const call of [dashboard.readFigures, dashboard.listCourseFigures, setCpdTarget]) {
      await expect(manila.call(call, { body: { country: 'India' } })).rejects.toMatchObject({
        status: 403,
      });
    }
  });
});
