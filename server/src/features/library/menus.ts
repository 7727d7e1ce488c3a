import { countries, type Country } from '@vetportal/contract/countries';
import type { ArticleMenus } from '@vetportal/contract/library';
import { periods } from '@vetportal/contract/lists';
import { sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { asOptions } from '../../platform/db/listing';
import { allCategories, choicesOf } from '../taxonomy';
import { offeredIn } from './reading';
import { articles } from './tables';

async function inUse(db: Db, value: SQLWrapper, country: Country | null): Promise<string[]> {
  const rows = await db
    .selectDistinct({ value: sql<string>`${value}::text` })
    .from(articles)
    .where(offeredIn(country));
  return rows.map((row) => row.value).sort(new Intl.Collator('en').compare);
}

const eachAuthor = sql`unnest(${articles.authors})`;
const fixedMenus = { show_content_from: asOptions(periods), content_country: asOptions(countries) };

/** All that the form offers. */
export async function adminMenus(db: Db): Promise<ArticleMenus> {
  return {
    ...fixedMenus,
    file_category: await allCategories(db),
    author: asOptions(await inUse(db, eachAuthor, null)),
    file_species: asOptions(await choicesOf(db, 'species')),
    file_content_type: asOptions(await choicesOf(db, 'content type')),
  };
}

/** Only the entries that would find something. */
export async function vetMenus(db: Db, country: Country | null): Promise<ArticleMenus> {
  const categoryIds = await inUse(db, articles.categoryId, country);
  const everyCategory = await allCategories(db);
  return {
    ...fixedMenus,
    file_category: everyCategory.filter((each) => categoryIds.includes(String(each.category_id))),
    author: asOptions(await inUse(db, eachAuthor, country)),
    file_species: asOptions(await inUse(db, articles.species, country)),
    file_content_type: asOptions(await inUse(db, articles.contentType, country)),
  };
}
