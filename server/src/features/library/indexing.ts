import { and, eq, lt, ne, or, sql } from 'drizzle-orm';
import { joiners } from '../../platform/db/search-spellings';
import { defineJob } from '../../platform/jobs/jobs';
import type { Platform } from '../../platform/platform';
import { readPdfText, UnreadablePdfError } from '../../platform/pdf-text/pdf-text';
import { articlePages, articles } from './tables';

interface ArticleFile {
  id: number;
  file: string;
}

export const indexArticle = defineJob<ArticleFile>('index-article');

/** Raise this when a PDF's text is read differently, so that every article is read again. */
const currentTextVersion = 2;

const isOutdated = lt(articles.textVersion, currentTextVersion);

/** For the articles that an earlier release indexed. New articles go ahead of them. */
export async function requeueOutdatedArticles({ db, jobs }: Platform): Promise<void> {
  const outdated = await db
    .select({ id: articles.id, file: articles.file })
    .from(articles)
    .where(and(isOutdated, ne(articles.textState, 'waiting')));
  for (const article of outdated) await jobs.add(db, indexArticle, article, { priority: -1 });
}

/** For an article whose job was lost: it ran out of retries, or a backup was restored. */
export async function requeueWaitingArticles({ db, jobs }: Platform): Promise<void> {
  const waiting = await db
    .select({ id: articles.id, file: articles.file })
    .from(articles)
    .where(eq(articles.textState, 'waiting'));
  for (const article of waiting) await jobs.add(db, indexArticle, article);
}

/** Makes the text of an article's PDF searchable, unless that PDF has been replaced meanwhile. */
export async function indexArticleText(
  platform: Platform,
  { id, file }: ArticleFile,
): Promise<void> {
  const { db, files, log } = platform;
  const unchanged = and(
    eq(articles.id, id),
    eq(articles.file, file),
    or(eq(articles.textState, 'waiting'), isOutdated),
  );
  if ((await db.$count(articles, unchanged)) === 0) return;

  const pages = await readPdfText(await files.read(file)).catch((err: unknown) => {
    if (!(err instanceof UnreadablePdfError)) throw err;
    log.warn({ err, article: id }, "An article's text could not be read");
    return null;
  });
  const textState = pages ? (pages.some(Boolean) ? 'searchable' : 'no text') : 'unreadable';

  await db.transaction(async (tx) => {
    // Text that an earlier release could read is better than none.
    const keepingText = sql`case ${articles.textState} when 'searchable' then 'searchable' else ${textState} end`;
    const updated = await tx
      .update(articles)
      .set({
        textState: keepingText,
        textVersion: currentTextVersion,
        pageCount: pages?.length ?? null,
      })
      .where(unchanged)
      .returning();
    if (updated.length === 0 || textState !== 'searchable') return;
    await tx.delete(articlePages).where(eq(articlePages.articleId, id));
    await tx.execute(sql`
      insert into ${articlePages} (article_id, number, text, folded)
      select ${id}::int, number, text, fold(translate(text, ${joiners}, ''))
      from json_array_elements_text(${JSON.stringify(pages)}::text::json)
        with ordinality as page (text, number)
      where text <> ''`);
  });
}
