import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { indexArticle, requeueWaiting, storeText } from './indexing';
import { marksOf } from './marks';
import { libraryRoutes } from './routes';
import { articles } from './tables';
import { articleSql } from './tallies';

export { hasArticle, selectTopRatedArticles } from './figures';
export { latestArticles } from './reading';
export { articles } from './tables';

/** Learning content: PDF articles that admins upload, and that vets search, read and rate. */
export const libraryFeature: Feature = {
  start(api, platform) {
    libraryRoutes(api, platform);
    platform.jobs.work(indexArticle, (article) => storeText(platform, article));
    platform.jobs.every(HOUR, 'requeue-waiting-articles', () => requeueWaiting(platform));
  },
  subjects: [
    {
      thing: 'article',
      id: articles.id,
      namedBy: ['learning_content_id', '/api/learningcontent/admin/content/:id/'],
    },
  ],
  personalData: marksOf,
  sqlDeclarations: articleSql,
};
