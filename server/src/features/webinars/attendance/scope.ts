import type { Validated } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import type { importAttendance } from '@vetportal/contract/webinars-attendance';
import { and, eq, inArray, ne, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import type { Ownership } from '../../../platform/http/scope';
import { accounts } from '../../accounts';
import { certificates, loadWaitingOwnership } from '../../certificates';
import { loadWebinarScope, lockWebinarScope } from '../scope';

async function loadVetScope(db: Db, condition: SQL): Promise<Ownership[]> {
  const rows = await db
    .selectDistinct({ country: accounts.country })
    .from(accounts)
    .where(condition);
  return rows.flatMap(({ country }) => (country ? [{ countries: [country] }] : []));
}

/** Those of a webinar's countries that are the admin's. */
export const getSharedCountries = (admin: Caller, countries: readonly Country[]): Country[] =>
  countries.filter((country) => admin.adminCountries.includes(country));

/** For a mutation that leaves the webinar itself as it is: one of its countries is enough. */
function narrowToAdmin(admin: Caller, webinars: Ownership[]): Ownership[] {
  return webinars.map(({ countries }) => {
    const shared = getSharedCountries(admin, countries);
    return { countries: shared.length > 0 ? shared : countries };
  });
}

/** One vet's attendance is for the admins of that vet's country. */
export async function lockCorrectionScope(
  tx: Db,
  admin: Caller,
  { webinar_id, user_id }: { webinar_id: number; user_id: number },
): Promise<Ownership[]> {
  const [webinar] = await lockWebinarScope(tx, webinar_id);
  if (!webinar) return [];
  const vets = await loadVetScope(tx, eq(accounts.id, user_id));
  const isOfferedToVet = vets.some(({ countries }) =>
    countries.every((country) => webinar.countries.includes(country)),
  );
  return isOfferedToVet ? vets : [...narrowToAdmin(admin, [webinar]), ...vets];
}

/** A confirmed report decides everyone's attendance, so it needs all of the webinar's countries. */
export async function lockImportScope(
  tx: Db,
  admin: Caller,
  { webinar_id: id, preview, pairs }: Validated<typeof importAttendance, 'body'>,
): Promise<Ownership[]> {
  const webinars = preview
    ? narrowToAdmin(admin, await loadWebinarScope(tx, id))
    : await lockWebinarScope(tx, id);
  if (webinars.length === 0) return [];
  const pairedIds = pairs.map(({ user_id }) => user_id);
  return [...webinars, ...(await loadVetScope(tx, inArray(accounts.id, pairedIds)))];
}

/** The webinar, unless it has been deleted, and the holders of its certificates. */
export async function lockReissueScope(
  tx: Db,
  id: number,
  certificateId?: number | null,
): Promise<Ownership[]> {
  const webinars = await lockWebinarScope(tx, id);
  const isCurrent = and(
    eq(certificates.kind, 'webinar'),
    eq(certificates.activityId, id),
    ne(certificates.status, 'replaced'),
  );
  const holderIds = tx
    .select({ id: certificates.accountId })
    .from(certificates)
    .where(or(isCurrent, certificateId ? eq(certificates.id, certificateId) : undefined));
  return [
    ...webinars,
    ...(await loadVetScope(tx, inArray(accounts.id, holderIds))),
    ...(await loadWaitingOwnership(tx, id)),
  ];
}
