import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';
import { articleRatings, articles } from './tables';

/** All but `rating` count an article once for each of its countries (scope), and once under ''. */
export const articleTallies = {
  /** By name (label). */
  author: declareTallyKind('article author'),
  species: declareTallyKind('article species'),
  type: declareTallyKind('article type'),
  /** By id (item). */
  category: declareTallyKind('article category'),
  /** By article (item). The sum is of its scores. */
  rating: declareTallyKind('article rating'),
};

export const articleSql = [
  ...declareTalliedTable(articles, {
    countedColumns: ['countries', 'category_id', 'species', 'content_type', 'authors'],
    entries: `
      SELECT kind, country, label, item, 0
      FROM (SELECT DISTINCT unnest(it.countries || ''::text)) countries (country), (
        VALUES ('${articleTallies.category}', '', it.category_id), ('${articleTallies.species}', it.species, 0),
          ('${articleTallies.type}', it.content_type, 0)
        UNION ALL SELECT '${articleTallies.author}', unnest(it.authors), 0) entries (kind, label, item)`,
  }),
  ...declareTalliedTable(articleRatings, {
    countedColumns: ['article_id', 'score'],
    entries: `
      SELECT '${articleTallies.rating}', '', '', it.article_id, it.score`,
  }),
];
