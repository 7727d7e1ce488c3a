import { countries } from '@vetportal/contract/countries';
import { periods, type Period } from '@vetportal/contract/lists';
import type { WebinarMenus } from '@vetportal/contract/webinars';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { asOptions, isAnyOf, isWithin, matchesSearch } from '../../platform/db/listing';
import { allCategories, categories, choicesOf } from '../taxonomy';
import { webinars, webinarSpeakers } from './tables';

export interface Filters {
  search: string[];
  speakers: string[];
  categories: string[];
  species: string[];
  languages?: string[];
  period: Period;
}

const itsSpeakers = eq(webinarSpeakers.webinarId, webinars.id);

export function matchesFilters(filters: Filters, now: Date): SQL | undefined {
  const names = sql`(
    select string_agg(${webinarSpeakers.name}, ' ') from ${webinarSpeakers} where ${itsSpeakers})`;
  const bySpeaker = isAnyOf(webinarSpeakers.name, filters.speakers);
  const byCategory = isAnyOf(categories.name, filters.categories);
  return and(
    matchesSearch(filters.search, webinars.title, names),
    bySpeaker && sql`exists (select from ${webinarSpeakers} where ${and(itsSpeakers, bySpeaker)})`,
    byCategory &&
      inArray(
        webinars.categoryId,
        sql`(select ${categories.id} from ${categories} where ${byCategory})`,
      ),
    isAnyOf(webinars.species, filters.species),
    isAnyOf(webinars.language, filters.languages ?? []),
    isWithin(webinars.startsAt, filters.period, now),
  );
}

/** The speakers are those of the webinars that are `visible`, so a draft gives no name away. */
export async function filterMenus(db: Db, visible?: SQL): Promise<WebinarMenus> {
  const [category, species, languages, speakers] = await Promise.all([
    allCategories(db),
    choicesOf(db, 'species'),
    choicesOf(db, 'language'),
    db
      .select({ speaker_name: webinarSpeakers.name })
      .from(webinarSpeakers)
      .innerJoin(webinars, itsSpeakers)
      .where(visible)
      .groupBy(webinarSpeakers.name)
      .orderBy(sql`fold(${webinarSpeakers.name})`),
  ]);
  return {
    webinar_category: category,
    webinar_country: asOptions(countries),
    webinar_species: asOptions(species),
    webinar_language: asOptions(languages),
    webinar_speaker: speakers,
    duration: asOptions(periods),
  };
}
