import { buffer } from 'node:stream/consumers';
import { eq, getTableColumns } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Platform } from '../../platform/platform';
import { accounts, consents, profileChanges } from './tables';

export async function accountData(db: Db, id: number): Promise<Record<string, unknown>> {
  const withheld = ['passwordHash', 'businessCard'];
  const columns = Object.entries(getTableColumns(accounts)).filter(
    ([name]) => !withheld.includes(name),
  );
  const profile = await db
    .select(Object.fromEntries(columns))
    .from(accounts)
    .where(eq(accounts.id, id));
  return {
    profile: found(profile, 'account'),
    requestedChanges: await db
      .select()
      .from(profileChanges)
      .where(eq(profileChanges.accountId, id)),
    consents: await db
      .select({ termsVersion: consents.termsVersion, givenAt: consents.givenAt })
      .from(consents)
      .where(eq(consents.accountId, id)),
  };
}

/** What every feature holds about one account, as one JSON document. */
export async function allPersonalData(
  platform: Platform,
  features: readonly Feature[],
  id: number,
): Promise<string> {
  const data: Record<string, unknown> = { downloadedAt: platform.clock.now() };
  for (const feature of features)
    Object.assign(data, await feature.personalData?.(platform.db, id));
  return JSON.stringify({ ...data, businessCard: await cardOf(platform, id) }, null, 2);
}

// The picture itself, because a signed address would stop working within hours.
async function cardOf({ db, files }: Platform, id: number): Promise<string | null> {
  const rows = await db
    .select({ key: accounts.businessCard })
    .from(accounts)
    .where(eq(accounts.id, id));
  const { key } = found(rows, 'account');
  if (!key) return null;
  const picture = await buffer(await files.read(key));
  return `data:image/${key.endsWith('.png') ? 'png' : 'jpeg'};base64,${picture.toString('base64')}`;
}
