import type { Answer } from '@vetportal/contract/call';
import type { Category } from '@vetportal/contract/categories';
import { countries, type Country } from '@vetportal/contract/countries';
import type { courseFilters } from '@vetportal/contract/learning';
import { periods } from '@vetportal/contract/lists';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { alphabetically, asOptions } from '../../../platform/db/listing';
import { statement } from '../../../platform/db/prepared';
import { only } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import { categories } from '../../taxonomy';
import { courses, creators } from '../tables';
import { isOfferedIn, theVet } from './cards';
import { enrolments } from './tables';

type Names = 'creators' | 'species' | 'languages';
type InUse = Record<Names, string[]> & { categories: number[] };

const inUseBy = (which: SQL) => sql`(
  with listed as (select id, category_id, species, language from ${courses} where ${which})
  select json_build_object(
    'species', array(select distinct species from listed),
    'languages', array(select distinct language from listed),
    'categories', array(select distinct category_id from listed),
    'creators', array(select distinct ${creators.name} from ${creators}
      join listed on listed.id = ${creators.courseId} order by 1)))`;

const isOffered = isOfferedIn(sql.placeholder('country'));
const isKept = sql`not ${isOffered} and ${courses.id} in (
  select ${enrolments.courseId} from ${enrolments} where ${enrolments.accountId} = ${theVet})`;

interface Row {
  /** A hash that changes when a course offered in the country is added, removed or edited. */
  fingerprint: string;
  /** Null if the cached fingerprint is still current. */
  offered: InUse | null;
  /** The values of the vet's enrolled courses that are not offered to them. */
  enrolled: InUse;
  categories: Category[];
}

const readInUse = statement<Row>(sql`
  select fingerprint,
    case when fingerprint <> ${sql.placeholder('cachedFingerprint')} then ${inUseBy(isOffered)} end as offered,
    ${inUseBy(isKept)} as enrolled,
    to_json(array(
      select json_build_object('category_id', ${categories.id}, 'category_name', ${categories.name})
      from ${categories})) as categories
  from (select coalesce(bit_xor(hashint4extended(id, revision)), 0)::text as fingerprint
    from ${courses} where ${isOffered}) as on_offer`);

/**
 * Lists only values that a course in one of the vet's lists has, so every option finds something.
 * They are cached by country: collecting the creators is several times slower than the fingerprint.
 */
export function filterOptionsOf(db: Db): (vet: Caller) => Promise<Answer<typeof courseFilters>> {
  const lastRead = new Map<Country, { fingerprint: string; offered: InUse }>();
  return async (vet) => {
    const country = vet.country ?? 'India';
    const known = lastRead.get(country);
    const row = only(
      await readInUse(db, { vetId: vet.id, country, cachedFingerprint: known?.fingerprint ?? '' }),
    );
    const offered = row.offered ?? (known?.offered as InUse);
    lastRead.set(country, { fingerprint: row.fingerprint, offered });

    const all = (kind: Names) =>
      [...new Set([...offered[kind], ...row.enrolled[kind]])].sort(alphabetically);
    const used = new Set([...offered.categories, ...row.enrolled.categories]);
    return {
      duration: asOptions(periods),
      course_category: row.categories
        .filter(({ category_id }) => used.has(category_id))
        .sort((a, b) => alphabetically(a.category_name, b.category_name)),
      course_author: all('creators').map((name) => ({ speaker_name: name })),
      course_species: asOptions(all('species')),
      language: asOptions(all('languages')),
      country: asOptions(countries),
    };
  };
}
