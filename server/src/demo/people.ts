import { dayjs } from '@vetportal/contract/dayjs';
import { randomBytes } from 'node:crypto';
import { saveProfile } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';
import type { Role } from '@vetportal/contract/permissions';
import { eq } from 'drizzle-orm';
import {
  accounts,
  addAdmin,
  approveVets,
  createVet,
  hashPassword,
  startLogin,
  toAdminRole,
} from '../features/accounts';
import { createLocalClient, type LocalClient } from '../platform/http/local-client';
import type { Platform } from '../platform/platform';
import type { Portal } from '../portal';
import type { DemoLogins } from './folder';
import { applicants, colleagues, demoVet, newcomers, type Person } from './vet-profiles';

export interface DemoVet extends LocalClient {
  email: string;
  country: Country;
}

export interface DemoAdmin extends LocalClient {
  id: number;
  name: string;
}

export interface DemoPeople {
  logins: DemoLogins;
  /** The master admin. */
  admin: DemoAdmin;
  /** An admin of the Philippines only. */
  countryAdmin: DemoAdmin;
  speaker: DemoAdmin;
  /** The approved vet in India whose login the demo prints. */
  vet: DemoVet;
  /** Approved vets in both countries, to fill lists, ratings and graphs. */
  otherVets: DemoVet[];
}

const generatePassword = () => `Demo7@${randomBytes(6).toString('hex')}`;

export async function addPeople({ app, platform }: Portal): Promise<DemoPeople> {
  const { db, clock } = platform;
  const today = clock.now();
  const logins = {
    admin: { email: 'admin@demo.example', password: generatePassword() },
    countryAdmin: { email: 'manila@demo.example', password: generatePassword() },
    speaker: { email: 'speaker@demo.example', password: generatePassword() },
    vet: { email: demoVet.email, password: generatePassword() },
  };
  // Each login starts today, so it has not expired at any past time that the clock is set to.
  const createLoggedInClient = async (id: number) =>
    createLocalClient(() => app, await startLogin(db, id, today));

  // These people's mail is dropped, so that the outbox starts empty.
  const platformWithoutMail: Platform = {
    ...platform,
    mail: { ...platform.mail, queue: () => Promise.resolve() },
  };

  async function signUp({ email, country, daysAgo, profile }: Person, password?: string) {
    clock.set(dayjs.utc(today).subtract(daysAgo, 'day').subtract(1, 'hour').toDate());
    const passwordHash = password ? await hashPassword(password) : null;
    const account = await createVet(db, { email, passwordHash }, clock.now());
    const client = await createLoggedInClient(account.id);
    await client.call(saveProfile, { body: profile });
    return { ...client, id: account.id, email, country };
  }

  async function addApprovedVet(person: Person, password?: string): Promise<DemoVet> {
    const vet = await signUp(person, password);
    await db.transaction((tx) => approveVets(tx, platformWithoutMail, [vet.id]));
    return vet;
  }

  async function addDemoAdmin(
    login: DemoLogins['admin'],
    name: string,
    role: Role,
    countries?: Country[],
  ): Promise<DemoAdmin> {
    const now = dayjs.utc(today).subtract(130, 'day').toDate();
    const { id } = await addAdmin(db, { ...login, now, access: toAdminRole(role, countries) });
    await db.update(accounts).set({ name }).where(eq(accounts.id, id));
    return { ...(await createLoggedInClient(id)), id, name };
  }

  const admin = await addDemoAdmin(logins.admin, 'Dr Nisha Demo', 'master');
  const vet = await addApprovedVet(demoVet, logins.vet.password);
  const otherVets = [];
  for (const person of colleagues) otherVets.push(await addApprovedVet(person));
  for (const person of newcomers) await addApprovedVet(person);
  for (const person of applicants) await signUp(person);
  clock.set(null);
  const countryAdmin = await addDemoAdmin(logins.countryAdmin, 'Liza Demo', 'admin', [
    'Philippines',
  ]);
  const speaker = await addDemoAdmin(logins.speaker, 'Dr Arun Demo', 'speaker');
  return { logins, admin, countryAdmin, speaker, vet, otherVets };
}
