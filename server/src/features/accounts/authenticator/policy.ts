import { and, eq, ne, not } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { accounts } from '../tables';
import { findAuthenticator, hasAuthenticatorSql } from './authenticators';
import { authenticatorPolicy } from './tables';

export async function isAuthenticatorRequired({ db, settings }: Platform): Promise<boolean> {
  const [policy] = await db.select().from(authenticatorPolicy);
  return !settings.oidc && Boolean(policy?.isRequired);
}

export const countAdminsWithoutAuthenticator = async (db: Db): Promise<number> =>
  db.$count(accounts, and(eq(accounts.status, 'admin'), not(hasAuthenticatorSql)));

export async function savePolicy(
  tx: Db,
  { audit, settings }: Platform,
  caller: Caller,
  isRequired: boolean,
): Promise<void> {
  if (isRequired && settings.oidc) {
    throw new ConflictError('Admins use single sign-on, so require a second factor there.');
  }
  if (isRequired && !(await findAuthenticator(tx, caller.id))) {
    throw new ConflictError('Set up your own authenticator app first.');
  }
  await tx.insert(authenticatorPolicy).values({ id: 1, isRequired: false }).onConflictDoNothing();
  const changed = await tx
    .update(authenticatorPolicy)
    .set({ isRequired })
    .where(ne(authenticatorPolicy.isRequired, isRequired))
    .returning();
  if (changed.length === 0) return;
  const action = isRequired ? 'Required authenticator app' : 'Stopped requiring authenticator app';
  await audit(tx, caller, action, 'All admins');
}
