import type { Call } from '@vetportal/contract/call';
import { callAudiences, type Audience } from '@vetportal/contract/audience';
import type { Country } from '@vetportal/contract/countries';
import { arrayOverlaps, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../db/database';
import { ForbiddenError } from '../errors';
import type { Caller } from './access';

/** Whose one thing is: a course, say, or a vet, or the countries that a form asks for. */
export interface Ownership {
  /** If empty, only a master admin has access. */
  countries: readonly Country[];
  /** The accounts of the speakers that it is assigned to. */
  speakerIds?: readonly number[];
  isDraft?: boolean;
}

/**
 * How to find the countries and owners of what an admin's call touches.
 *
 * - A function returns one entry for each thing that the input names, and none for an unknown id,
 *   which the handler answers with 404. For a mutation it runs in the handler's transaction, so it
 *   can lock a row against a change of country or status.
 * - `filtered`: the call names nothing, and its handler limits the rows in SQL.
 * - `portal`: what the call touches belongs to no country and no speaker.
 */
export type Scope<Context> =
  | ((context: Context, db: Db) => Promise<Ownership[]> | Ownership[])
  | 'filtered'
  | 'portal';

/** Whether a call needs a permission and a scope. One that everyone logged in may make does not. */
export function isAdminCall({ audience }: Call): boolean {
  const allowed: readonly Audience[] = callAudiences[audience];
  return allowed.includes('admin') && !allowed.includes('awaiting');
}

/** Why `caller` may not make `call` on something, or null if they may. */
export function getScopeRefusal(
  caller: Pick<Caller, 'id' | 'role' | 'adminCountries'>,
  call: Pick<Call, 'kind' | 'permission'>,
  { countries, speakerIds = [], isDraft = false }: Ownership,
): string | null {
  if (caller.role === 'master') return null;
  if (caller.role === 'speaker') {
    if (!speakerIds.includes(caller.id)) return 'This is not assigned to you.';
    const isLocked = call.permission === 'content.edit' && !isDraft;
    return isLocked ? 'This has been published, so only an admin can change it.' : null;
  }
  const others = countries.filter((country) => !caller.adminCountries.includes(country));
  if (others.length === countries.length) return 'This belongs to a country that is not yours.';
  if (call.kind === 'query' || others.length === 0) return null;
  return `This also concerns ${others.join(' and ')}, so only an admin of both countries can do it.`;
}

export function assertInScope(caller: Caller, call: Call, things: readonly Ownership[]): void {
  for (const thing of things) {
    const refusal = getScopeRefusal(caller, call, thing);
    if (refusal) throw new ForbiddenError(refusal, { code: 'out_of_scope' });
  }
}

type CountryScope = Pick<Caller, 'role' | 'adminCountries'>;

/** For a column with one country. No condition for a master admin, and no rows for a speaker. */
export function isInAdminCountries(caller: CountryScope, column: PgColumn): SQL | undefined {
  return caller.role === 'master' ? undefined : inArray(column, [...caller.adminCountries]);
}

/** The same for a column with a list of countries, of which one is enough. */
export function overlapsAdminCountries(caller: CountryScope, column: PgColumn): SQL | undefined {
  if (caller.role === 'master') return undefined;
  if (caller.adminCountries.length === 0) return sql`false`;
  return arrayOverlaps(column, [...caller.adminCountries]);
}
