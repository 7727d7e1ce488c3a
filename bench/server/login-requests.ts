import { randomUUID } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { logIn } from '@vetportal/contract/credentials';
import type pg from 'pg';
import { vetEmail } from '@vetportal/test-support/seeds/seed-sql';
import { buildMultipartRequest, type Request } from './requests';

/** Sets a password for these vets, and returns a login request for each. */
export async function prepareLogins(
  database: pg.Client,
  vets: number[],
  password: string = randomUUID(),
): Promise<Request[]> {
  const passwordHash = await hash(password);
  await database.query('update accounts set password_hash = $1 where id = any($2)', [
    passwordHash,
    vets,
  ]);
  return Promise.all(
    vets.map((vet) =>
      buildMultipartRequest(logIn, '', { body: { username: vetEmail(vet), password } }),
    ),
  );
}
