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
  /** Changes when a course comes on offer, goes off it, or is edited. */
  edition: string;
  /** Null if that edition is the `known` one. */
  offered: InUse | null;
  /** Of the vet's own courses that are not on offer to them. */
  kept: InUse;
  categories: Category[];
}

const readInUse = statement<Row>(sql`
  select edition,
    case when edition <> ${sql.placeholder('known')} then ${inUseBy(isOffered)} end as offered,
    ${inUseBy(isKept)} as kept,
    to_json(array(
      select json_build_object('category_id', ${categories.id}, 'category_name', ${categories.name})
      from ${categories})) as categories
  from (select coalesce(bit_xor(hashint4extended(id, revision)), 0)::text as edition
    from ${courses} where ${isOffered}) as on_offer`);

/**
 * Gives only what some course in one of the vet's lists has, so that no option is a dead end.
 * Gathering every creator is several times slower than asking whether anything has changed.
 */
export function filterOptionsOf(db: Db): (vet: Caller) => Promise<Answer<typeof courseFilters>> {
  const lastRead = new Map<Country, { edition: string; offered: InUse }>();
  return async (vet) => {
    const country = vet.country ?? 'India';
    const known = lastRead.get(country);
    const row = only(await readInUse(db, { vetId: vet.id, country, known: known?.edition ?? '' }));
    const offered = row.offered ?? (known?.offered as InUse);
    lastRead.set(country, { edition: row.edition, offered });

    const all = (kind: Names) =>
      [...new Set([...offered[kind], ...row.kept[kind]])].sort(alphabetically);
    const used = new Set([...offered.categories, ...row.kept.categories]);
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
