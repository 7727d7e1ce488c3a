import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import {
  indexArticle,
  requeueOutdatedArticles,
  requeueWaitingArticles,
  indexArticleText,
} from './indexing';
import { loadLibraryData } from './ratings-and-bookmarks';
import { libraryRoutes } from './routes';
import { articles } from './tables';
import { articleSql } from './tallies';

export { hasArticle, selectTopRatedArticles } from './figures';
export { listLatestArticles, loadArticleSummary, requireArticle } from './articles';
export { createArticleSearch } from './search-source';
export { articles } from './tables';

/** Learning content: PDF articles that admins upload, and that vets search, read and rate. */
export const libraryFeature: Feature = {
  start(api, platform) {
    libraryRoutes(api, platform);
    platform.jobs.work(indexArticle, (article) => indexArticleText(platform, article));
    platform.jobs.every(HOUR, 'requeue-waiting-articles', () => requeueWaitingArticles(platform));
    platform.jobs.every(HOUR, 'reindex-articles', () => requeueOutdatedArticles(platform));
  },
  resources: [
    {
      label: 'article',
      id: articles.id,
      idFields: ['learning_content_id', '/api/learningcontent/admin/content/:id/'],
    },
  ],
  personalData: loadLibraryData,
  sqlDeclarations: articleSql,
};
