import { randomInt } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import type { Country } from '@vetportal/contract/countries';
import { accounts, startLogin } from '../features/accounts';
import { only } from '../platform/db/rows';
import { localClient, type LocalClient } from '../platform/http/local-client';
import type { Portal } from '../portal';
import type { DemoLogins } from './folder';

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

export async function addPeople({ app, platform: { db, clock } }: Portal): Promise<DemoPeople> {
  const logins = {
    admin: { email: 'admin@demo.example', password: newPassword() },
    vet: { email: 'vet@demo.example', password: newPassword() },
  };
  async function add(
    email: string,
    password: string,
    standing: 'admin' | 'approved',
    country: Country,
  ) {
    const now = clock.now();
    const row = {
      email,
      standing,
      country,
      name: 'Meera Nair (demo)',
      occupation: 'Student',
      createdAt: now,
      approvedAt: now,
    };
    const { id } = only(
      await db
        .insert(accounts)
        .values({ ...row, passwordHash: await hash(password) })
        .returning(),
    );
    return { email, country, ...localClient(() => app, await startLogin(db, id, now)) };
  }
  return {
    logins,
    admin: await add(logins.admin.email, logins.admin.password, 'admin', 'India'),
    vet: await add(logins.vet.email, logins.vet.password, 'approved', 'India'),
    others: [
      await add('a@demo.example', 'x', 'approved', 'India'),
      await add('b@demo.example', 'x', 'approved', 'Philippines'),
    ],
  };
}
