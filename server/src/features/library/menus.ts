import { countries, type Country } from '@vetportal/contract/countries';
import type { ArticleDropdowns } from '@vetportal/contract/library';
import { periods } from '@vetportal/contract/lists';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { compareAlphabetically, toFilterOptions } from '../../platform/db/lists';
import { expectOne } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import { liveTallies, tallyValuesSql } from '../../platform/tallies/tallies';
import { listAllCategories, loadChoices } from '../taxonomy';
import { getListedCountry } from './scope';
import { articleTallies } from './tallies';

type FilterValues = Record<'authors' | 'species' | 'types', string[]> & { categories: number[] };

async function loadFilterValues(db: Db, country: Country | null): Promise<FilterValues> {
  const inScope = eq(liveTallies.scope, country ?? '');
  const { rows } = await db.execute<FilterValues>(sql`
    select ${tallyValuesSql(articleTallies.author, 'label', inScope)} as authors,
      ${tallyValuesSql(articleTallies.species, 'label', inScope)} as species,
      ${tallyValuesSql(articleTallies.type, 'label', inScope)} as types,
      ${tallyValuesSql(articleTallies.category, 'item', inScope)} as categories`);
  return expectOne(rows);
}

const toSortedOptions = (values: string[]) => toFilterOptions(values.sort(compareAlphabetically));
const fixedMenus = {
  show_content_from: toFilterOptions(periods),
  content_country: toFilterOptions(countries),
};

/** Every option that the article form offers, whether or not an article uses it. */
export async function loadAdminMenus(db: Db, admin: Caller): Promise<ArticleDropdowns> {
  return {
    ...fixedMenus,
    content_country: toFilterOptions(admin.adminCountries),
    file_category: await listAllCategories(db),
    author: toSortedOptions((await loadFilterValues(db, getListedCountry(admin))).authors),
    file_species: toFilterOptions(await loadChoices(db, 'species')),
    file_content_type: toFilterOptions(await loadChoices(db, 'content type')),
  };
}

/** Only the options that match at least one article. */
export async function loadVetMenus(db: Db, country: Country | null): Promise<ArticleDropdowns> {
  const used = await loadFilterValues(db, country);
  const everyCategory = await listAllCategories(db);
  return {
    ...fixedMenus,
    file_category: everyCategory.filter((each) => used.categories.includes(each.category_id)),
    author: toSortedOptions(used.authors),
    file_species: toSortedOptions(used.species),
    file_content_type: toSortedOptions(used.types),
  };
}
