import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/queries';
import type { Db } from '../../platform/db/database';
import { toFilterOptions } from '../../platform/db/lists';
import type { StoredFile } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCount } from '../../platform/tallies/tallies';
import { listAllCategories, requireCategoryId } from '../taxonomy';
import { archiveQueries, deleteArchivedQueries, restoreQueries } from './archive';
import { createQuery, consumePostLimit } from './create-query';
import { preparePhotos, servePublicPhotos } from './photos';
import {
  addAdminReply,
  addFollowUp,
  setPublicPhotos,
  setVisibility,
  type ThreadAction,
} from './replies';
import { loadQueryScope, lockQueryScope } from './scope';
import { requireSubject } from './subjects';
import { listThreads, loadThread, unansweredCountSql } from './threads';

const askCalls = [
  [calls.askAboutCourse, 'Courses'],
  [calls.askAboutArticle, 'Learning Content'],
  [calls.askAboutWebinar, 'Webinars'],
] as const;

const toQueryAddedResponse = (id: number) => ({ query_id: id, message: 'Query Added' });
const replySentResponse = { message: 'Reply sent successfully.' };

function toThreadAction(body: {
  query_id: number;
  read_from?: number | null;
  read_through?: number | null;
  revision?: number | null;
  public_photos?: number[] | null;
}): ThreadAction {
  const { query_id: id, read_from: from, read_through: through, revision } = body;
  const readRange = typeof through === 'number' ? { from: from ?? 0, through } : null;
  return { id, readRange, revision, photoIds: body.public_photos };
}

const lockNamedQueries = ({ body }: { body: { query_id: number | number[] } }, tx: Db) =>
  lockQueryScope(tx, [body.query_id].flat());

export function queryRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  const loadMenus = async () => ({
    duration: toFilterOptions(periods),
    type: toFilterOptions(calls.queryTypes),
    category: toFilterOptions((await listAllCategories(db)).map((each) => each.category_name)),
  });

  const rateLimitPost = ({ caller }: { caller: Caller }) => consumePostLimit(platform, caller.id);

  async function prepareNewQuery(context: {
    caller: Caller;
    files: ReadonlyMap<string, StoredFile>;
  }) {
    await rateLimitPost(context);
    return preparePhotos(platform, context.caller, context.files);
  }

  servePublicPhotos(api.app, platform);

  for (const [call, type] of askCalls) {
    api.handle(call, {
      prepare: prepareNewQuery,
      async run({ tx, caller, body }, photos) {
        const subject = await requireSubject(tx, caller, type, body.module_id);
        return toQueryAddedResponse(
          await createQuery(tx, platform, caller, subject, { text: body.query_text, photos }),
        );
      },
    });
  }

  api.handle(calls.askGeneralQuery, {
    prepare: prepareNewQuery,
    async run({ tx, caller, body }, photos) {
      const name = body.query_category;
      const categoryId = name ? await requireCategoryId(tx, name, 'query_category') : null;
      const subject = { type: body.content_type, categoryId, subjectId: null, subjectTitle: null };
      return toQueryAddedResponse(
        await createQuery(tx, platform, caller, subject, { text: body.query_text, photos }),
      );
    },
  });

  api.handle(calls.vetQueryMenus, loadMenus);

  api.handle(calls.listVetQueries, ({ caller, body, query }) => {
    const tab = { ownOnly: body.query_type === 'my_queries' };
    return listThreads(platform, caller, { tab, filters: body, page: query.page });
  });

  api.handle(calls.readVetThread, ({ caller, body }) =>
    loadThread(platform, caller, body.query_id, body.before),
  );

  api.handle(calls.followUpQuery, {
    prepare: rateLimitPost,
    async run({ tx, caller, body }) {
      await addFollowUp(tx, platform, caller, body.query_id, body.query_answer);
      return replySentResponse;
    },
  });

  api.handle(
    calls.adminQueryMenus,
    async () => ({
      ...(await loadMenus()),
      visibility: toFilterOptions(calls.visibilities),
    }),
    { scope: 'portal' },
  );

  api.handle(
    calls.listAdminQueries,
    async ({ caller, body, query }) => {
      const tab = { status: body.query_type, visibilities: body.query_visibilty };
      return {
        ...(await listThreads(platform, caller, { tab, filters: body, page: query.page })),
        unanswered_count: await loadCount(db, unansweredCountSql(caller)),
      };
    },
    { scope: 'filtered' },
  );

  api.handle(
    calls.readAdminThread,
    ({ caller, body }) => loadThread(platform, caller, body.query_id, body.before),
    { scope: ({ body }) => loadQueryScope(db, [body.query_id]) },
  );

  api.handle(
    calls.answerQuery,
    async ({ tx, caller, body }) => {
      const reply = { text: body.query_answer, makePublic: body.submit === 'Public' };
      await addAdminReply(tx, platform, caller, { ...toThreadAction(body), ...reply });
      return replySentResponse;
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.setQueryVisibility,
    async ({ tx, caller, body }) => {
      const isPublic = body.query_visibilty === 'Public';
      await setVisibility(tx, platform, caller, { ...toThreadAction(body), isPublic });
      return { message: `The query is now ${body.query_visibilty.toLowerCase()}` };
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.setPublicPhotos,
    async ({ tx, caller, body }) => {
      await setPublicPhotos(tx, platform, caller, toThreadAction(body));
      return { message: 'Your choice of photos is saved' };
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.archiveQueries,
    async ({ tx, caller, body }) => {
      await archiveQueries(tx, platform, caller, {
        ids: body.query_id,
        readThrough: body.read_through,
      });
      return { message: 'Query Archived Successfully' };
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.restoreQueries,
    async ({ tx, caller, body }) => {
      await restoreQueries(tx, platform, caller, body.query_id);
      return { message: 'Query Restored Successfully' };
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.deleteQueries,
    async ({ tx, caller, body }) => {
      await deleteArchivedQueries(tx, platform, caller, {
        ids: body.query_id,
        readThrough: body.read_through,
      });
      return { message: 'Query Deleted Successfully' };
    },
    { scope: lockNamedQueries },
  );
}
