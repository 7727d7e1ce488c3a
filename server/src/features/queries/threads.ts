import { pageSize } from '@vetportal/contract/limits';
import type { Paged, Period } from '@vetportal/contract/lists';
import {
  replyPageSizes,
  type QueryStatus,
  type Reply,
  type Thread,
} from '@vetportal/contract/queries';
import {
  and,
  eq,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage, toPage } from '../../platform/db/lists';
import { expectOne } from '../../platform/db/rows';
import {
  foldedColumn,
  containsWord,
  selectIdsSql,
  matchesAllWords,
  joinRowsSql,
  joinTextsSql,
} from '../../platform/db/search';
import { firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import { isInAdminCountries } from '../../platform/http/scope';
import type { Platform } from '../../platform/platform';
import { loadCount, liveTallies, tallyCountSql } from '../../platform/tallies/tallies';
import { accounts, accountContains } from '../accounts';
import { categories, inCategories } from '../taxonomy';
import { photosSql, toPhotoResponses, type ThreadPhoto } from './photos';
import { toAuthorName } from './reply-authors';
import { isQueryInScope } from './scope';
import { getSubjectUrl, selectIdsBySubjectWord, currentTitleSql, subjectTextSql } from './subjects';
import { queries, queryReplies } from './tables';
import { countryQueryTally, queryTally } from './tallies';

// These two conditions are the whole privacy rule. Lists, searches and replies all use them, and
// `tabCountSql` mirrors them.

export function isReadableBy(reader: Caller): SQL | undefined {
  if (reader.audience === 'admin') return isQueryInScope(reader);
  return or(eq(queries.askerId, reader.id), isNotNull(queries.publicThrough));
}

function isReplyReadableBy(reader: Caller): SQL | undefined {
  if (reader.audience === 'admin') return undefined;
  return or(eq(queries.askerId, reader.id), lte(queryReplies.id, queries.publicThrough));
}

/** A speaker neither sees an asker's name nor can search by it. */
const seesAskers = (reader: Caller) => reader.permissions.includes('vets.manage');

const visibilitySql = sql`
  case when ${queries.publicThrough} is null then 'Private' else 'Public' end`;

interface Filters {
  query_category: string[];
  content_type: string[];
  search_value: string[];
  show_content_from: Period;
}

const repliesJoin = eq(queryReplies.queryId, queries.id);
const askerJoin = eq(accounts.id, queries.askerId);
const categoryJoin = eq(categories.id, queries.categoryId);

/** The filters of a list's tab. An omitted field filters nothing. */
interface Tab {
  ownOnly?: boolean;
  status?: QueryStatus;
  visibilities?: string[];
}

function selectIdsByWord(reader: Caller, word: string): SQL[] {
  const inReply = and(
    containsWord(foldedColumn(queryReplies, 'text'), word),
    isReplyReadableBy(reader),
  );
  const askers = selectIdsSql(accounts.id, accountContains(word, accounts.name));
  return [
    selectIdsSql(queries.id, containsWord(foldedColumn(queries, 'text'), word)),
    ...selectIdsBySubjectWord(reader, word),
    sql`select ${queries.id} from ${queryReplies} join ${queries} on ${repliesJoin} where ${inReply}`,
    ...(seesAskers(reader)
      ? [selectIdsSql(queries.id, sql`${queries.askerId} = any(array(${askers}))`)]
      : []),
  ];
}

/** The fields that `selectIdsByWord` searches as one text, for the thread in the outer query. */
function searchTextSql(reader: Caller): SQL {
  return joinTextsSql(
    foldedColumn(queries, 'text'),
    subjectTextSql(reader),
    joinRowsSql(
      foldedColumn(queryReplies, 'text'),
      queryReplies,
      and(repliesJoin, isReplyReadableBy(reader)),
    ),
    seesAskers(reader) ? joinRowsSql(sql`fold(${accounts.name})`, accounts, askerJoin) : undefined,
  );
}

/** Filters by tab and category. `columns` are those of either `queries` or its tally. */
function matchesTab(
  { status, visibilities = [] }: Tab,
  categoryNames: string[],
  columns: Record<'status' | 'visibility' | 'category', SQLWrapper>,
): SQL | undefined {
  return and(
    status && eq(columns.status, status),
    isAnyOf(columns.visibility, visibilities),
    inCategories(columns.category, categoryNames),
  );
}

const queryColumns = {
  status: queries.status,
  visibility: visibilitySql,
  category: queries.categoryId,
};
const tallyColumns = {
  status: liveTallies.scope,
  visibility: liveTallies.label,
  category: liveTallies.item,
};

const countryTallyColumns = {
  status: sql`split_part(${liveTallies.label}, ' ', 1)`,
  visibility: sql`split_part(${liveTallies.label}, ' ', 2)`,
  category: liveTallies.item,
};

/** Counts the threads on a tab from the tallies. A speaker has few, which are counted directly. */
function tabCountSql(reader: Caller, tab: Tab, categoryNames: string[]): SQL<number> {
  const countRowsSql = (condition: SQL | undefined) => sql<number>`(
    select count(*)::int from ${queries} where ${and(condition, matchesTab(tab, categoryNames, queryColumns))})`;
  if (reader.role === 'speaker') return countRowsSql(isQueryInScope(reader));
  if (reader.role === 'admin') {
    return tallyCountSql(
      countryQueryTally,
      isInAdminCountries(reader, liveTallies.scope),
      matchesTab(tab, categoryNames, countryTallyColumns),
    );
  }
  const tallied = matchesTab(tab, categoryNames, tallyColumns);
  if (reader.role === 'master') return tallyCountSql(queryTally, tallied);
  const ownPrivate = and(eq(queries.askerId, reader.id), isNull(queries.publicThrough));
  const publicCount = tallyCountSql(queryTally, tallied, eq(tallyColumns.visibility, 'Public'));
  return sql`${publicCount} + ${countRowsSql(ownPrivate)}`;
}

export const unansweredCountSql = (admin: Caller): SQL<number> =>
  tabCountSql(admin, { status: 'unanswered' }, []);

/** One page of the threads on `tab` that `reader` may see. */
export async function listThreads(
  platform: Platform,
  reader: Caller,
  { tab, filters, page }: { tab: Tab; filters: Filters; page: number },
): Promise<Paged<Thread>> {
  const { db, clock } = platform;
  const isAdmin = reader.audience === 'admin';
  const untalliedFilters = and(
    tab.ownOnly ? eq(queries.askerId, reader.id) : undefined,
    isAnyOf(queries.type, filters.content_type),
    isWithin(queries.createdAt, filters.show_content_from, clock.now()),
    matchesAllWords(
      queries.id,
      filters.search_value,
      (word) => selectIdsByWord(reader, word),
      searchTextSql(reader),
    ),
  );
  const where = and(
    isReadableBy(reader),
    matchesTab(tab, filters.query_category, queryColumns),
    untalliedFilters,
  );
  // Vets' lists are not sorted by activity, which would reveal private replies.
  const order = sql`${isAdmin ? queries.activeAt : queries.createdAt} desc, ${queries.id} desc`;
  const countThreads = () =>
    untalliedFilters
      ? db.$count(queries, where)
      : loadCount(db, tabCountSql(reader, tab, filters.query_category));
  const threads =
    filters.search_value.length > 0
      ? await fetchSearchPage(db, reader, { where, order, page })
      : await fetchPage(
          page,
          selectThreads(db, reader).where(where).orderBy(order),
          countThreads(),
        );
  const ids = threads.results.map(({ query }) => query.id);
  const replies = await loadReplies(db, reader, ids);
  return mapPage(threads, (row) =>
    toThreadResponse(platform, reader, row, replies.get(row.query.id)),
  );
}

/** A search costs far more than its page's rows, so it runs once, for their ids and the count. */
async function fetchSearchPage(
  db: Db,
  reader: Caller,
  { where, order, page }: { where: SQL | undefined; order: SQL; page: number },
): Promise<Paged<ThreadRow>> {
  const { rows } = await db.execute<{ ids: number[] | null; count: number }>(sql`
    select count(*)::int as count,
      (array_agg(${queries.id} order by ${order}))[${(page - 1) * pageSize + 1}::int : ${page * pageSize}::int] as ids
    from ${queries} where ${where ?? sql`true`}`);
  const { ids, count } = expectOne(rows);
  const isOnPage = and(inArray(queries.id, ids ?? []), isReadableBy(reader));
  return toPage(page, await selectThreads(db, reader).where(isOnPage).orderBy(order), count);
}

/** One thread of any status, with its latest replies, or those `before` a reply id. */
export async function loadThread(
  platform: Platform,
  reader: Caller,
  id: number,
  before?: number | null,
): Promise<Thread> {
  const { db } = platform;
  const where = and(eq(queries.id, id), isReadableBy(reader));
  const row = firstOrNotFound(await selectThreads(db, reader).where(where), 'query');
  return toThreadResponse(
    platform,
    reader,
    row,
    (await loadReplies(db, reader, [id], before)).get(id),
  );
}

function selectThreads(db: Db, reader: Caller) {
  // Subqueries run only for the page's rows, whereas a join would run for every match.
  const askerColumnSql = (column: SQLWrapper) =>
    sql<string | null>`(select ${column} from ${accounts} where ${askerJoin})`;
  return db
    .select({
      query: queries,
      title: sql<string | null>`${currentTitleSql(reader)}`,
      category: sql<
        string | null
      >`(select ${categories.name} from ${categories} where ${categoryJoin})`,
      photos: sql<ThreadPhoto[]>`${photosSql}`,
      name: askerColumnSql(accounts.name),
      occupation: askerColumnSql(accounts.occupation),
    })
    .from(queries);
}

type ThreadRow = Awaited<ReturnType<typeof selectThreads>>[number];

interface ReplyPage {
  replies: Reply[];
  earlier: number;
}

function toThreadResponse(
  platform: Platform,
  reader: Caller,
  { query, ...row }: ThreadRow,
  page?: ReplyPage,
): Thread {
  const isOwn = query.askerId === reader.id;
  const isAdminOrAsker = reader.audience === 'admin' || isOwn;
  return {
    query_id: query.id,
    query_text: query.text,
    photos: toPhotoResponses(platform, row.photos, isAdminOrAsker),
    query_category: row.category ?? '',
    content_type: query.type,
    module_id: query.subjectId,
    module_title: row.title ?? query.subjectTitle,
    module_link: row.title === null ? null : getSubjectUrl(query, reader),
    created_date: query.createdAt.toISOString(),
    creater_details: {
      full_name: seesAskers(reader) || isOwn ? (row.name ?? '') : '',
      occupation: row.occupation ?? '',
    },
    answer_details: page?.replies ?? [],
    earlier_replies: page?.earlier ?? 0,
    public_through: query.publicThrough,
    query_status: isAdminOrAsker ? query.status : 'answered',
    query_visibilty: query.publicThrough === null ? 'Private' : 'Public',
    is_own: isOwn,
    revision: query.revision,
  };
}

/** For each thread that has any, the last page of the replies that `reader` may see. */
async function loadReplies(
  db: Db,
  reader: Caller,
  ids: number[],
  before?: number | null,
): Promise<Map<number, ReplyPage>> {
  const { id, queryId } = queryReplies;
  const isEarlier = typeof before === 'number' ? lt(id, before) : undefined;
  const size = isEarlier ? replyPageSizes.earlier : replyPageSizes.latest;
  const readable = db
    .select({
      id,
      through: queries.publicThrough,
      earlier:
        sql<number>`(row_number() over (partition by ${queryId} order by ${id}))::int - 1`.as(
          'earlier',
        ),
      total: sql<number>`count(*) over (partition by ${queryId})`.as('total'),
    })
    .from(queryReplies)
    .innerJoin(queries, repliesJoin)
    .where(and(inArray(queryId, ids), isReplyReadableBy(reader), isEarlier))
    .as('readable');
  const rows = await db
    .select({
      reply: queryReplies,
      through: readable.through,
      earlier: readable.earlier,
      name: accounts.name,
      occupation: accounts.occupation,
    })
    .from(readable)
    .innerJoin(queryReplies, eq(id, readable.id))
    .leftJoin(accounts, eq(accounts.id, queryReplies.authorId))
    .where(sql`${readable.earlier} >= ${readable.total} - ${size}`)
    .orderBy(id);
  const pages = new Map<number, ReplyPage>();
  for (const { reply, through, earlier, name, occupation } of rows) {
    const page = pages.get(reply.queryId) ?? { replies: [], earlier };
    pages.set(reply.queryId, page);
    page.replies.push({
      answer_id: reply.id,
      query_answer: reply.text,
      user_type: reply.byAdmin ? 'Admin' : 'Vet',
      author_name: reply.byAdmin ? toAuthorName(name ?? reply.formerAuthorName) : '',
      occupation: reply.byAdmin ? '' : (occupation ?? ''),
      end_timestamp: reply.createdAt.toISOString(),
      is_public: through !== null && reply.id <= through,
    });
  }
  return pages;
}
