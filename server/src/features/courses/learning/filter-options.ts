import type { ResponseOf } from '@vetportal/contract/call';
import type { Category } from '@vetportal/contract/categories';
import { countries, type Country } from '@vetportal/contract/countries';
import type { courseFilters } from '@vetportal/contract/learning';
import { periods } from '@vetportal/contract/lists';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { compareAlphabetically, toFilterOptions } from '../../../platform/db/lists';
import { prepareSql } from '../../../platform/db/prepared';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import { categories } from '../../taxonomy';
import { courses, creators } from '../tables';
import { isOfferedIn, vetIdParam } from './cards';
import { enrolments } from './tables';

type NameField = 'creators' | 'species' | 'languages';
type FilterValues = Record<NameField, string[]> & { categories: number[] };

const filterValuesSql = (where: SQL) => sql`(
  with listed as (select id, category_id, species, language from ${courses} where ${where})
  select json_build_object(
    'species', array(select distinct species from listed),
    'languages', array(select distinct language from listed),
    'categories', array(select distinct category_id from listed),
    'creators', array(select distinct ${creators.name} from ${creators}
      join listed on listed.id = ${creators.courseId} order by 1)))`;

const isOffered = isOfferedIn(sql.placeholder('country'));
const isEnrolledButNotOffered = sql`not ${isOffered} and ${courses.id} in (
  select ${enrolments.courseId} from ${enrolments} where ${enrolments.accountId} = ${vetIdParam})`;

interface Row {
  /** A hash that changes when a course offered in the country is added, removed or edited. */
  checksum: string;
  /** Null if the cached checksum is still current. */
  offered: FilterValues | null;
  /** The values of the vet's enrolled courses that are not offered to them. */
  enrolled: FilterValues;
  categories: Category[];
}

const filterValuesStatement = prepareSql<Row>(sql`
  select checksum,
    case when checksum <> ${sql.placeholder('cachedChecksum')} then ${filterValuesSql(isOffered)} end as offered,
    ${filterValuesSql(isEnrolledButNotOffered)} as enrolled,
    to_json(array(
      select json_build_object('category_id', ${categories.id}, 'category_name', ${categories.name})
      from ${categories})) as categories
  from (select coalesce(bit_xor(hashint4extended(id, revision)), 0)::text as checksum
    from ${courses} where ${isOffered}) as on_offer`);

/**
 * Lists only values that a course in one of the vet's lists has, so every option finds something.
 * They are cached by country: collecting the creators is several times slower than the checksum.
 */
export function createFilterOptionsLoader(
  db: Db,
): (vet: Caller) => Promise<ResponseOf<typeof courseFilters>> {
  const cache = new Map<Country, { checksum: string; offered: FilterValues }>();
  return async (vet) => {
    const country = vet.country ?? 'India';
    const cached = cache.get(country);
    const row = expectOne(
      await filterValuesStatement(db, {
        vetId: vet.id,
        country,
        cachedChecksum: cached?.checksum ?? '',
      }),
    );
    const offered = row.offered ?? (cached?.offered as FilterValues);
    cache.set(country, { checksum: row.checksum, offered });

    const mergeNames = (kind: NameField) =>
      [...new Set([...offered[kind], ...row.enrolled[kind]])].sort(compareAlphabetically);
    const usedCategoryIds = new Set([...offered.categories, ...row.enrolled.categories]);
    return {
      duration: toFilterOptions(periods),
      course_category: row.categories
        .filter(({ category_id }) => usedCategoryIds.has(category_id))
        .sort((a, b) => compareAlphabetically(a.category_name, b.category_name)),
      course_author: mergeNames('creators').map((name) => ({ speaker_name: name })),
      course_species: toFilterOptions(mergeNames('species')),
      language: toFilterOptions(mergeNames('languages')),
      country: toFilterOptions(countries),
    };
  };
}
