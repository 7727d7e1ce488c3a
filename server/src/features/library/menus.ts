import { countries, type Country } from '@vetportal/contract/countries';
import type { ArticleMenus } from '@vetportal/contract/library';
import { periods } from '@vetportal/contract/lists';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { alphabetically, asOptions } from '../../platform/db/listing';
import { only } from '../../platform/db/rows';
import { liveTallies, valuesOf } from '../../platform/tallies/tallies';
import { allCategories, choicesOf } from '../taxonomy';
import { articleTallies } from './tallies';

type InUse = Record<'authors' | 'species' | 'types', string[]> & { categories: number[] };

async function inUse(db: Db, country: Country | null): Promise<InUse> {
  const there = eq(liveTallies.scope, country ?? '');
  const { rows } = await db.execute<InUse>(sql`
    select ${valuesOf(articleTallies.author, 'label', there)} as authors,
      ${valuesOf(articleTallies.species, 'label', there)} as species,
      ${valuesOf(articleTallies.type, 'label', there)} as types,
      ${valuesOf(articleTallies.category, 'item', there)} as categories`);
  return only(rows);
}

const inOrder = (values: string[]) => asOptions(values.sort(alphabetically));
const fixedMenus = { show_content_from: asOptions(periods), content_country: asOptions(countries) };

/** Every option that the article form offers, whether or not an article uses it. */
export async function adminMenus(db: Db): Promise<ArticleMenus> {
  return {
    ...fixedMenus,
    file_category: await allCategories(db),
    author: inOrder((await inUse(db, null)).authors),
    file_species: asOptions(await choicesOf(db, 'species')),
    file_content_type: asOptions(await choicesOf(db, 'content type')),
  };
}

/** Only the options that match at least one article. */
export async function vetMenus(db: Db, country: Country | null): Promise<ArticleMenus> {
  const used = await inUse(db, country);
  const everyCategory = await allCategories(db);
  return {
    ...fixedMenus,
    file_category: everyCategory.filter((each) => used.categories.includes(each.category_id)),
    author: inOrder(used.authors),
    file_species: inOrder(used.species),
    file_content_type: inOrder(used.types),
  };
}
