import { randomInt } from 'node:crypto';
import { saveProfile } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';
import {
  addAdmin,
  approveVets,
  allowSignUp,
  finishSignUp,
  sendCode,
  startLogin,
} from '../features/accounts';
import { after, DAY, HOUR } from '../platform/clock';
import { localClient, type LocalClient } from '../platform/http/local-client';
import type { Platform } from '../platform/platform';
import type { Portal } from '../portal';
import type { DemoLogins } from './folder';
import { applicants, colleagues, mainVet, type Person } from './roster';

export interface DemoVet extends LocalClient {
  email: string;
  country: Country;
}

export interface DemoPeople {
  logins: DemoLogins;
  admin: LocalClient;
  /** The approved vet in India whose login the demo prints. */
  vet: DemoVet;
  /** Approved vets in both countries, to fill lists, ratings and graphs. */
  others: DemoVet[];
}

const newPassword = () => `Demo@${randomInt(1e7, 1e8)}`;

export async function addPeople({ app, platform }: Portal): Promise<DemoPeople> {
  const { db, clock } = platform;
  const today = clock.now();
  const logins = {
    admin: { email: 'admin@demo.example', password: newPassword() },
    vet: { email: mainVet.email, password: newPassword() },
  };
  // Begun today, so that it holds wherever in the past the demo sets the clock.
  const clientOf = async (id: number) => localClient(() => app, await startLogin(db, id, today));

  // These people's mail is caught rather than sent, so that the outbox starts empty.
  let otp = '';
  const quiet: Platform = {
    ...platform,
    mail: {
      ...platform.mail,
      queue(_tx, { code = '' }) {
        otp = code;
        return Promise.resolve();
      },
    },
  };

  async function signUp({ email, country, daysAgo, profile }: Person, password = newPassword()) {
    const ip = '127.0.0.1';
    clock.set(after(today, -daysAgo * DAY - HOUR));
    const allowed = await allowSignUp(quiet, { email, ip }, password);
    if (!allowed) throw new Error(`The demo has ${email} twice.`);
    const { account } = await db.transaction(async (tx) => {
      const authId = await sendCode(tx, quiet, allowed);
      return finishSignUp(tx, { authId, otp }, clock.now());
    });
    const client = await clientOf(account.id);
    await client.call(saveProfile, { body: profile });
    return { ...client, id: account.id, email, country };
  }

  async function approved(person: Person, password?: string): Promise<DemoVet> {
    const vet = await signUp(person, password);
    await db.transaction((tx) => approveVets(tx, quiet, [vet.id]));
    return vet;
  }

  const admin = await addAdmin(db, { ...logins.admin, now: after(today, -130 * DAY) });
  const vet = await approved(mainVet, logins.vet.password);
  const others = [];
  for (const person of colleagues) others.push(await approved(person));
  for (const person of applicants) await signUp(person);
  clock.set(null);
  return { logins, admin: await clientOf(admin.id), vet, others };
}
