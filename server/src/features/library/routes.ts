import * as calls from '@vetportal/contract/library';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { addArticle, updateArticle, removeArticle } from './edit-articles';
import { saveRatingOrBookmark } from './ratings-and-bookmarks';
import { loadAdminMenus, loadVetMenus } from './menus';
import { requireArticle, toArticleResponse } from './articles';
import { loadArticleScope, lockArticleScope } from './scope';
import { searchArticles } from './search';

export function libraryRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle(
    calls.createArticle,
    async ({ tx, caller, body, files }) => ({
      learning_content_id: await addArticle(tx, platform, caller, body, files.get('file_url')),
    }),
    { scope: ({ body }) => [{ countries: body.file_country }] },
  );

  api.handle(
    calls.editArticle,
    async ({ tx, params, body, files }) => {
      await updateArticle(tx, platform, params.id, body, files.get('file_url'));
      return { learning_content_id: params.id };
    },
    { scope: ({ params, body }, tx) => lockArticleScope(tx, params.id, body.file_country) },
  );

  api.handle(
    calls.deleteArticle,
    ({ tx, caller, params, query }) =>
      removeArticle(tx, platform, caller, params.id, query.revision),
    { scope: ({ params }, tx) => lockArticleScope(tx, params.id) },
  );

  api.handle(
    calls.listAdminArticles,
    ({ caller, body, query }) => searchArticles(platform, caller, body, query.page),
    { scope: 'filtered' },
  );
  api.handle(calls.listVetArticles, ({ caller, body, query }) =>
    searchArticles(platform, caller, body, query.page),
  );

  api.handle(calls.adminArticleMenus, ({ caller }) => loadAdminMenus(db, caller), {
    scope: 'filtered',
  });
  api.handle(calls.vetArticleMenus, ({ caller }) => loadVetMenus(db, caller.country));

  api.handle(
    calls.readArticle,
    async ({ caller, body }) => {
      const row = await requireArticle(db, body.learning_content_id, caller.id);
      const article = toArticleResponse(row, platform.files);
      return {
        article_info: article,
        user_status: { bookmark_flag: article.bookmark, rating: row.score },
      };
    },
    { scope: ({ body }) => loadArticleScope(db, body.learning_content_id) },
  );

  api.handle(calls.markArticle, async ({ tx, caller, body }) => {
    const articleId = body.learning_content_id;
    const change =
      body.type === 'rating' ? { score: body.rating } : { bookmarked: body.bookmark_flag === 'Y' };
    await saveRatingOrBookmark(tx, { articleId, accountId: caller.id }, change);
    const { bookmarked, score, average } = await requireArticle(tx, articleId, caller.id);
    return {
      bookmark_status: { bookmark_flag: bookmarked ? 'Y' : 'N' } as const,
      rating_status: { rating: score },
      article_info: { avg_rating: average },
    };
  });
}
