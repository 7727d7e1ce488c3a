import { splitSearchWords } from '@vetportal/contract/lists';
import { searchKinds, searchPortal, type SearchKind } from '@vetportal/contract/search';
import { pickLongestWords } from '../../platform/db/search';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { createCourseSearch, createLessonSearch } from '../courses';
import { createArticleSearch } from '../library';
import { createQuerySearch } from '../queries';
import { createWebinarSearch } from '../webinars';
import { findMatches, loadResults } from './find';
import { correctWord } from './typos';

const maxCorrectedWords = 3;

/** Vets misspell words in their queries too, so a query is no proof that a word is right. */
const authoredKinds = searchKinds.filter((kind) => kind !== 'query');

async function mapKinds<T>(
  map: (kind: SearchKind) => T | Promise<T>,
): Promise<Record<SearchKind, T>> {
  const entries = searchKinds.map(async (kind) => [kind, await map(kind)]);
  return Object.fromEntries(await Promise.all(entries)) as Record<SearchKind, T>;
}

export function searchRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle(searchPortal, async ({ caller, query }) => {
    const typed = splitSearchWords(query.q);
    if (typed.length === 0)
      return { results: [], counts: await mapKinds(() => 0), corrected: null };
    const sources = {
      course: createCourseSearch(caller),
      lesson: await createLessonSearch(db, caller),
      webinar: createWebinarSearch(platform, caller),
      article: createArticleSearch(caller),
      query: createQuerySearch(),
    };
    const find = (words: string[]) =>
      mapKinds(async (kind) => ({
        words,
        ...(await findMatches(db, sources[kind], words, query.page)),
      }));

    let found = await find(typed);
    let corrected: string | null = null;
    if (authoredKinds.every((kind) => found[kind].count === 0)) {
      const spellers = (found.query.count > 0 ? authoredKinds : searchKinds).map(
        (kind) => sources[kind],
      );
      const suspects = pickLongestWords(typed, maxCorrectedWords);
      const words = await Promise.all(
        typed.map(async (word) =>
          suspects.includes(word) ? correctWord(db, spellers, word) : word,
        ),
      );
      const instead = words.some((word) => !typed.includes(word)) && (await find(words));
      if (instead && searchKinds.some((kind) => instead[kind].count > 0)) {
        found = { ...instead, query: found.query.count > 0 ? found.query : instead.query };
        corrected = words.join(' ');
      }
    }
    const pages = (query.kind ? [query.kind] : searchKinds).map((kind) => ({
      kind,
      source: sources[kind],
      ...found[kind],
    }));
    return {
      results: await loadResults(db, pages),
      counts: await mapKinds((kind) => found[kind].count),
      corrected,
    };
  });
}
