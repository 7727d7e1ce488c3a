import { countries } from '@vetportal/contract/countries';
import { periods, type Period } from '@vetportal/contract/lists';
import type { WebinarMenus } from '@vetportal/contract/webinars';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { asOptions, isAnyOf, isWithin } from '../../platform/db/listing';
import { folded, holds, idsWhere, isFound, joinRows, joinTexts } from '../../platform/db/search';
import { allCategories, choicesOf, inCategories } from '../taxonomy';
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
const speakerName = folded(webinarSpeakers, 'name');

const placesOf = (word: string) => [
  idsWhere(webinars.id, holds(folded(webinars, 'title'), word)),
  idsWhere(webinarSpeakers.webinarId, holds(speakerName, word)),
];
const webinarText = joinTexts(
  folded(webinars, 'title'),
  joinRows(speakerName, webinarSpeakers, itsSpeakers),
);

export function matchesFilters(filters: Filters, now: Date): SQL | undefined {
  const bySpeaker = isAnyOf(webinarSpeakers.name, filters.speakers);
  return and(
    isFound(webinars.id, filters.search, placesOf, webinarText),
    bySpeaker && sql`exists (select from ${webinarSpeakers} where ${and(itsSpeakers, bySpeaker)})`,
    inCategories(webinars.categoryId, filters.categories),
    isAnyOf(webinars.species, filters.species),
    isAnyOf(webinars.language, filters.languages ?? []),
    isWithin(webinars.startsAt, filters.period, now),
  );
}

/** Lists speakers only for webinars that match `isVisible`, so a draft's speakers do not leak. */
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
      .groupBy(speakerName, webinarSpeakers.name)
      .orderBy(speakerName, webinarSpeakers.name),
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
