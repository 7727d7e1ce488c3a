import { countries, type Country } from '@vetportal/contract/countries';
import { and, eq, inArray, ne, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';
import { accounts } from '../accounts';
import { isCurrentForActivity } from './certificate-rows';
import { certificates, waitingCertificates, type Certificate } from './tables';
import { holderJoin, isWaitingForActivity } from './waiting-certificates';

// A certificate is managed with its holder: by the admins of the country that the holder is in now,
// whichever country it was earned in and prints. The others see nothing of a vet who has left.

/** One entry for all the certificates that match, or none if there are none. */
async function loadOwnership(db: Db, condition: SQL | undefined): Promise<Ownership[]> {
  const holders = await db
    .selectDistinct({ country: accounts.country })
    .from(certificates)
    .innerJoin(accounts, eq(accounts.id, certificates.accountId))
    .where(condition);
  if (holders.length === 0) return [];
  return [{ countries: holders.flatMap(({ country }) => country ?? []) }];
}

export const loadCertificateOwnership = (db: Db, id: number): Promise<Ownership[]> =>
  loadOwnership(db, eq(certificates.id, id));

/** The table is named in SQL, because the webinars feature imports this one. */
async function loadWebinarCountries(db: Db, ids: number[]) {
  const { rows } = await db.execute<{ id: number; countries: Country[] }>(
    sql`select id, to_json(countries) as countries from webinars where ${inArray(sql`id`, ids)}`,
  );
  return rows;
}

/** An entry for each country whose vets have a waiting certificate for this webinar. */
export async function loadWaitingOwnership(db: Db, id: number): Promise<Ownership[]> {
  const holders = await db
    .selectDistinct({ country: accounts.country })
    .from(waitingCertificates)
    .innerJoin(accounts, holderJoin)
    .where(isWaitingForActivity({ kind: 'webinar', id }));
  return holders.flatMap(({ country }) => (country ? [{ countries: [country] }] : []));
}

/** The holders, who may be of other countries than the webinar, and the webinar unless deleted. */
export async function loadWebinarCertificatesOwnership(db: Db, id: number): Promise<Ownership[]> {
  const holders = await loadOwnership(db, isCurrentForActivity({ kind: 'webinar', id }));
  return [
    ...holders,
    ...(await loadWaitingOwnership(db, id)),
    ...(await loadWebinarCountries(db, [id])),
  ];
}

/** No condition for an admin of every country. */
export function isHolderInAdminCountries({ adminCountries }: Caller): SQL | undefined {
  if (adminCountries.length === countries.length) return undefined;
  const isOwnVet = inArray(accounts.country, [...adminCountries]);
  return sql`(${certificates.accountId} in (select ${accounts.id} from ${accounts} where ${isOwnVet}))`;
}

/** Those webinars of the `listed` certificates that are offered or held in another country. */
export async function loadSharedWebinarIds(
  db: Db,
  caller: Caller,
  listed: Certificate[],
): Promise<number[]> {
  const isOwn = isHolderInAdminCountries(caller);
  if (!isOwn) return [];
  const ids = listed.filter(({ kind }) => kind === 'webinar').map(({ activityId }) => activityId);
  const { kind, activityId, status } = certificates;
  const rows = await db
    .selectDistinct({ activityId })
    .from(certificates)
    .where(and(eq(kind, 'webinar'), inArray(activityId, ids), ne(status, 'replaced'), not(isOwn)));
  const offeredElsewhere = (await loadWebinarCountries(db, ids)).filter((webinar) =>
    webinar.countries.some((country) => !caller.adminCountries.includes(country)),
  );
  return [...rows.map((row) => row.activityId), ...offeredElsewhere.map(({ id }) => id)];
}
