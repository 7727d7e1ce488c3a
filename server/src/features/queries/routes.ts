import { periods } from '@vetportal/contract/lists';
import * as calls from '@vetportal/contract/queries';
import { asOptions } from '../../platform/db/listing';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { countOf } from '../../platform/tallies/tallies';
import { allCategories, categoryNamed } from '../taxonomy';
import { archive, deleteArchived, restore } from './archiving';
import { ask, limitPosts } from './asking';
import { answer, followUp, setVisibility, type ReadRange } from './replying';
import { findSubject } from './subjects';
import { listThreads, loadThread, unansweredCount } from './threads';

const askingCalls = [
  [calls.askAboutCourse, 'Courses'],
  [calls.askAboutArticle, 'Learning Content'],
  [calls.askAboutWebinar, 'Webinars'],
] as const;

const added = (id: number) => ({ query_id: id, message: 'Query Added' });
const replied = { message: 'Reply sent successfully.' };

function toReadRange(body: {
  read_from?: number | null;
  read_through?: number | null;
}): ReadRange | null {
  const { read_from: from, read_through: through } = body;
  return typeof through === 'number' ? { from: from ?? 0, through } : null;
}

export function queryRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  const menus = async () => ({
    duration: asOptions(periods),
    type: asOptions(calls.queryTypes),
    category: asOptions((await allCategories(db)).map((each) => each.category_name)),
  });

  const countPost = ({ caller }: { caller: Caller }) => limitPosts(platform, caller.id);

  for (const [call, type] of askingCalls) {
    api.handle(call, {
      prepare: countPost,
      async run({ tx, caller, body }) {
        const subject = await findSubject(tx, caller, type, body.module_id);
        return added(await ask(tx, platform, caller.id, subject, body.query_text));
      },
    });
  }

  api.handle(calls.askGeneralQuery, {
    prepare: countPost,
    async run({ tx, caller, body }) {
      const name = body.query_category;
      const categoryId = name ? await categoryNamed(tx, name, 'query_category') : null;
      const subject = { type: body.content_type, categoryId, subjectId: null, subjectTitle: null };
      return added(await ask(tx, platform, caller.id, subject, body.query_text));
    },
  });

  api.handle(calls.vetQueryMenus, menus);

  api.handle(calls.listVetQueries, ({ caller, body, query }) => {
    const tab = { ownOnly: body.query_type === 'my_queries' };
    return listThreads(platform, caller, { tab, filters: body, page: query.page });
  });

  for (const call of [calls.readVetThread, calls.readAdminThread]) {
    api.handle(call, ({ caller, body }) => loadThread(db, caller, body.query_id, body.before));
  }

  api.handle(calls.followUpQuery, {
    prepare: countPost,
    async run({ tx, caller, body }) {
      await followUp(tx, platform, caller, body.query_id, body.query_answer);
      return replied;
    },
  });

  api.handle(calls.adminQueryMenus, async () => ({
    ...(await menus()),
    visibility: asOptions(calls.visibilities),
  }));

  api.handle(calls.listAdminQueries, async ({ caller, body, query }) => {
    const tab = { status: body.query_type, visibilities: body.query_visibilty };
    return {
      ...(await listThreads(platform, caller, { tab, filters: body, page: query.page })),
      unanswered_count: await countOf(db, unansweredCount),
    };
  });

  api.handle(calls.answerQuery, async ({ tx, caller, body }) => {
    const inPublic = body.submit === 'Public';
    const { query_id: id, query_answer: text } = body;
    await answer(tx, platform, caller, { id, text, inPublic, read: toReadRange(body) });
    return replied;
  });

  api.handle(calls.setQueryVisibility, async ({ tx, caller, body }) => {
    const change = { id: body.query_id, isPublic: body.query_visibilty === 'Public' };
    await setVisibility(tx, platform, caller, { ...change, read: toReadRange(body) });
    return { message: `The query is now ${body.query_visibilty.toLowerCase()}` };
  });

  api.handle(calls.archiveQueries, async ({ tx, caller, body }) => {
    await archive(tx, platform, caller, { ids: body.query_id, readThrough: body.read_through });
    return { message: 'Query Archived Successfully' };
  });

  api.handle(calls.restoreQueries, async ({ tx, caller, body }) => {
    await restore(tx, platform, caller, body.query_id);
    return { message: 'Query Restored Successfully' };
  });

  api.handle(calls.deleteQueries, async ({ tx, caller, body }) => {
    await deleteArchived(tx, platform, caller, {
      ids: body.query_id,
      readThrough: body.read_through,
    });
    return { message: 'Query Deleted Successfully' };
  });
}
