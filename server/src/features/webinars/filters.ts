import { countries } from '@vetportal/contract/countries';
import { periods, type Period } from '@vetportal/contract/lists';
import type { webinarOrders } from '@vetportal/contract/orders';
import type { WebinarDropdowns } from '@vetportal/contract/webinars';
import { and, asc, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { toFilterOptions, isAnyOf, isWithin } from '../../platform/db/lists';
import {
  foldedColumn,
  containsWord,
  selectIdsSql,
  matchesAllWords,
  joinRowsSql,
  joinTextsSql,
} from '../../platform/db/search';
import { listAllCategories, loadChoices, inCategories } from '../taxonomy';
import { webinars, webinarSpeakers } from './tables';

export interface WebinarFilters {
  search: string[];
  speakers: string[];
  categories: string[];
  species: string[];
  languages?: string[];
  period: Period;
  sort?: (typeof webinarOrders)[number];
}

const isSpeakerOfWebinar = eq(webinarSpeakers.webinarId, webinars.id);
const speakerNameSql = foldedColumn(webinarSpeakers, 'name');

const getWordMatchesSql = (word: string) => [
  selectIdsSql(webinars.id, containsWord(foldedColumn(webinars, 'text'), word)),
  selectIdsSql(webinarSpeakers.webinarId, containsWord(speakerNameSql, word)),
];
const searchTextSql = joinTextsSql(
  foldedColumn(webinars, 'text'),
  joinRowsSql(speakerNameSql, webinarSpeakers, isSpeakerOfWebinar),
);

export function matchesFilters(filters: WebinarFilters, now: Date): SQL | undefined {
  const matchesSpeaker = isAnyOf(webinarSpeakers.name, filters.speakers);
  return and(
    matchesAllWords(webinars.id, filters.search, getWordMatchesSql, searchTextSql),
    matchesSpeaker &&
      sql`exists (select from ${webinarSpeakers} where ${and(isSpeakerOfWebinar, matchesSpeaker)})`,
    inCategories(webinars.categoryId, filters.categories),
    isAnyOf(webinars.species, filters.species),
    isAnyOf(webinars.language, filters.languages ?? []),
    isWithin(webinars.startsAt, filters.period, now),
  );
}

const lengthSql = sql`(${webinars.endsAt} - ${webinars.startsAt})`;

/** The chosen order, and then the nearest to now first. */
export function getWebinarOrder({ sort }: WebinarFilters, isPast: boolean): SQL[] {
  const chosen = {
    newest: desc(webinars.createdAt),
    shortest: lengthSql,
    longest: desc(lengthSql),
  };
  const order = isPast ? desc : asc;
  return [...(sort ? [chosen[sort]] : []), order(webinars.startsAt), order(webinars.id)];
}

/** Lists speakers only for webinars that match `isVisible`, so a draft's speakers do not leak. */
export async function loadFilterMenus(db: Db, isVisible?: SQL): Promise<WebinarDropdowns> {
  const [category, species, languages, speakers] = await Promise.all([
    listAllCategories(db),
    loadChoices(db, 'species'),
    loadChoices(db, 'language'),
    db
      .select({ speaker_name: webinarSpeakers.name })
      .from(webinarSpeakers)
      .innerJoin(webinars, isSpeakerOfWebinar)
      .where(isVisible)
      .groupBy(speakerNameSql, webinarSpeakers.name)
      .orderBy(speakerNameSql, webinarSpeakers.name),
  ]);
  return {
    webinar_category: category,
    webinar_country: toFilterOptions(countries),
    webinar_species: toFilterOptions(species),
    webinar_language: toFilterOptions(languages),
    webinar_speaker: speakers,
    duration: toFilterOptions(periods),
  };
}
