import { countries, type Country } from '@vetportal/contract/countries';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';
import { articles } from './tables';

/** The country whose articles an admin's list has, or null if it has every country's. */
export function getListedCountry({ adminCountries }: Caller): Country | null {
  return adminCountries.length === countries.length ? null : expectOne([...adminCountries]);
}

const selectCountries = (db: Db, id: number) =>
  db.select({ countries: articles.countries }).from(articles).where(eq(articles.id, id));

export const loadArticleScope = (db: Db, id: number): Promise<Ownership[]> =>
  selectCountries(db, id);

/** The scope of a change: the article, which it locks, and any countries that it is moved to. */
export async function lockArticleScope(
  tx: Db,
  id: number,
  newCountries: Country[] = [],
): Promise<Ownership[]> {
  const rows = await selectCountries(tx, id).for('no key update');
  return rows.map((row) => ({ countries: [...new Set([...row.countries, ...newCountries])] }));
}
