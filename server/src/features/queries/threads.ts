import type { Paged, Period } from '@vetportal/contract/lists';
import type { Reply, Thread } from '@vetportal/contract/queries';
import { and, count, desc, eq, inArray, isNotNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage, matchesSearch } from '../../platform/db/listing';
import { only } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { categories } from '../taxonomy';
import { addressOf, presentTitle } from './subjects';
import { queries, queryReplies } from './tables';

// These two are the whole of the privacy rule. Lists, searches, counts and replies all use them.

export function readableBy(reader: Caller): SQL | undefined {
  if (reader.audience === 'admin') return undefined;
  return or(eq(queries.askerId, reader.id), isNotNull(queries.publicThrough));
}

function replyReadableBy(reader: Caller): SQL | undefined {
  if (reader.audience === 'admin') return undefined;
  return or(eq(queries.askerId, reader.id), lte(queryReplies.id, queries.publicThrough));
}

export const visibility = sql`
  case when ${queries.publicThrough} is null then 'Private' else 'Public' end`;

interface Filters {
  query_category: string[];
  content_type: string[];
  search_value: string[];
  show_content_from: Period;
}

const itsReplies = eq(queryReplies.queryId, queries.id);
const itsAsker = eq(accounts.id, queries.askerId);
const itsCategory = eq(categories.id, queries.categoryId);

/** One page of the threads that `reader` may see, among those on a desk's `tab`. */
export async function listThreads(
  { db, clock }: Platform,
  reader: Caller,
  { tab, filters, page }: { tab: SQL | undefined; filters: Filters; page: number },
): Promise<Paged<Thread>> {
  const isAdmin = reader.audience === 'admin';
  const title = presentTitle(reader);
  const searchable = [
    queries.text,
    sql`coalesce(${title}, ${queries.subjectTitle})`,
    sql`(select string_agg(${queryReplies.text}, ' ') from ${queryReplies}
      where ${and(itsReplies, replyReadableBy(reader))})`,
    ...(isAdmin ? [accounts.name] : []),
  ];
  const wanted = and(
    readableBy(reader),
    tab,
    isAnyOf(categories.name, filters.query_category),
    isAnyOf(queries.type, filters.content_type),
    isWithin(queries.createdAt, filters.show_content_from, clock.now()),
    matchesSearch(filters.search_value, ...searchable),
  );
  const { name, occupation } = accounts;
  const rows = db
    .select({ query: queries, title, category: categories.name, name, occupation })
    .from(queries)
    .leftJoin(accounts, itsAsker)
    .leftJoin(categories, itsCategory)
    .where(wanted)
    // A vet's order ignores activity, which would give away private replies.
    .orderBy(desc(isAdmin ? queries.activeAt : queries.createdAt), desc(queries.id));
  const total = db
    .select({ count: count() })
    .from(queries)
    .leftJoin(accounts, itsAsker)
    .leftJoin(categories, itsCategory)
    .where(wanted)
    .then((counted) => only(counted).count);

  const threads = await fetchPage(page, rows, total);
  const ids = threads.results.map(({ query }) => query.id);
  const replies = await repliesTo(db, reader, ids);

  return mapPage(threads, ({ query, ...row }) => {
    const isOwn = query.askerId === reader.id;
    const isParty = isAdmin || isOwn;
    return {
      query_id: query.id,
      query_text: query.text,
      query_category: row.category ?? '',
      content_type: query.type,
      module_id: query.subjectId,
      module_title: row.title ?? query.subjectTitle,
      module_link: row.title === null ? null : addressOf(query, reader),
      created_date: query.createdAt.toISOString(),
      creater_details: {
        full_name: isParty ? (row.name ?? '') : '',
        occupation: row.occupation ?? '',
      },
      answer_details: replies.get(query.id) ?? [],
      query_status: isParty ? query.status : 'answered',
      query_visibilty: query.publicThrough === null ? 'Private' : 'Public',
      is_own: isOwn,
    };
  });
}

async function repliesTo(db: Db, reader: Caller, ids: number[]): Promise<Map<number, Reply[]>> {
  const rows = await db
    .select({ reply: queryReplies, through: queries.publicThrough, job: accounts.occupation })
    .from(queryReplies)
    .innerJoin(queries, itsReplies)
    .leftJoin(accounts, eq(accounts.id, queryReplies.authorId))
    .where(and(inArray(queries.id, ids), replyReadableBy(reader)))
    .orderBy(queryReplies.id);
  const byQuery = new Map(ids.map((id) => [id, [] as Reply[]]));
  for (const { reply, through, job } of rows) {
    byQuery.get(reply.queryId)?.push({
      answer_id: reply.id,
      query_answer: reply.text,
      user_type: reply.byAdmin ? 'Admin' : 'Vet',
      occupation: reply.byAdmin ? '' : (job ?? ''),
      end_timestamp: reply.createdAt.toISOString(),
      is_public: through !== null && reply.id <= through,
    });
  }
  return byQuery;
}
