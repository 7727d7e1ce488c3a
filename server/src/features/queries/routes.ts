import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/queries';
import type { Db } from '../../platform/db/database';
import { toFilterOptions } from '../../platform/db/lists';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCount } from '../../platform/tallies/tallies';
import { listAllCategories, requireCategoryId } from '../taxonomy';
import { archiveQueries, deleteArchivedQueries, restoreQueries } from './archive';
import { createQuery, consumePostLimit } from './create-query';
import { addAdminReply, addFollowUp, setVisibility, type ReadRange } from './replies';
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

function toReadRange(body: {
  read_from?: number | null;
  read_through?: number | null;
}): ReadRange | null {
  const { read_from: from, read_through: through } = body;
  return typeof through === 'number' ? { from: from ?? 0, through } : null;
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

  for (const [call, type] of askCalls) {
    api.handle(call, {
      prepare: rateLimitPost,
      async run({ tx, caller, body }) {
        const subject = await requireSubject(tx, caller, type, body.module_id);
        return toQueryAddedResponse(
          await createQuery(tx, platform, caller, subject, body.query_text),
        );
      },
    });
  }

  api.handle(calls.askGeneralQuery, {
    prepare: rateLimitPost,
    async run({ tx, caller, body }) {
      const name = body.query_category;
      const categoryId = name ? await requireCategoryId(tx, name, 'query_category') : null;
      const subject = { type: body.content_type, categoryId, subjectId: null, subjectTitle: null };
      return toQueryAddedResponse(
        await createQuery(tx, platform, caller, subject, body.query_text),
      );
    },
  });

  api.handle(calls.vetQueryMenus, loadMenus);

  api.handle(calls.listVetQueries, ({ caller, body, query }) => {
    const tab = { ownOnly: body.query_type === 'my_queries' };
    return listThreads(platform, caller, { tab, filters: body, page: query.page });
  });

  api.handle(calls.readVetThread, ({ caller, body }) =>
    loadThread(db, caller, body.query_id, body.before),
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
    ({ caller, body }) => loadThread(db, caller, body.query_id, body.before),
    { scope: ({ body }) => loadQueryScope(db, [body.query_id]) },
  );

  api.handle(
    calls.answerQuery,
    async ({ tx, caller, body }) => {
      const makePublic = body.submit === 'Public';
      const { query_id: id, query_answer: text } = body;
      await addAdminReply(tx, platform, caller, {
        id,
        text,
        makePublic,
        readRange: toReadRange(body),
      });
      return replySentResponse;
    },
    { scope: lockNamedQueries },
  );

  api.handle(
    calls.setQueryVisibility,
    async ({ tx, caller, body }) => {
      const change = { id: body.query_id, isPublic: body.query_visibilty === 'Public' };
      await setVisibility(tx, platform, caller, { ...change, readRange: toReadRange(body) });
      return { message: `The query is now ${body.query_visibilty.toLowerCase()}` };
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
