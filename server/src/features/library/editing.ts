import { namesIn, titleOfFile, type ArticleDetails } from '@vetportal/contract/library';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { nextRevision, requireUnchanged } from '../../platform/db/revisions';
import { only } from '../../platform/db/rows';
import { found, ValidationError } from '../../platform/errors';
import type { StoredFile } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { categoryNamed, choiceNamed } from '../taxonomy';
import { indexArticle } from './indexing';
import { articlePages, articles } from './tables';

const noFile = () => new ValidationError('Please choose a PDF', { field: 'file_url' });

async function columnsFor(tx: Db, details: ArticleDetails, current?: typeof articles.$inferSelect) {
  return {
    authors: namesIn(details.author),
    description: details.file_description,
    countries: [...new Set(details.file_country)].sort(),
    categoryId: await categoryNamed(tx, details.file_category, 'file_category'),
    contentType: await choiceNamed(tx, 'content type', {
      value: details.file_type,
      field: 'file_type',
      current: current?.contentType,
    }),
    species: await choiceNamed(tx, 'species', {
      value: details.file_species,
      field: 'file_species',
      current: current?.species,
    }),
  };
}

/** Returns the new article's id. */
export async function addArticle(
  tx: Db,
  { clock, jobs, audit }: Platform,
  admin: Caller,
  details: ArticleDetails,
  pdf: StoredFile | undefined,
): Promise<number> {
  if (!pdf) throw noFile();
  const title = details.file_title || titleOfFile(pdf.name);
  const now = clock.now();
  const row = { ...(await columnsFor(tx, details)), title, createdAt: now, updatedAt: now };
  const { id } = only(
    await tx
      .insert(articles)
      .values({ ...row, file: pdf.key, textState: 'waiting' })
      .returning(),
  );
  await jobs.add(tx, indexArticle, { id, file: pdf.key });
  await audit(tx, admin, 'Published article', title);
  return id;
}

export async function changeArticle(
  tx: Db,
  { clock, jobs, files }: Platform,
  id: number,
  details: ArticleDetails & { is_file_updated: boolean; revision?: number | null },
  pdf: StoredFile | undefined,
): Promise<void> {
  const thisArticle = eq(articles.id, id);
  const current = found(
    await tx.select().from(articles).where(thisArticle).for('no key update'),
    'article',
  );
  const revision = nextRevision(current, details.revision, 'article');
  const title = details.file_title || current.title;
  const changes = {
    ...(await columnsFor(tx, details, current)),
    title,
    revision,
    updatedAt: clock.now(),
  };
  await tx.update(articles).set(changes).where(thisArticle);

  if (!details.is_file_updated) return;
  if (!pdf) throw noFile();
  await tx.update(articles).set({ file: pdf.key, textState: 'waiting' }).where(thisArticle);
  await tx.delete(articlePages).where(eq(articlePages.articleId, id));
  await jobs.add(tx, indexArticle, { id, file: pdf.key });
  await files.release(tx, [current.file]);
}

export async function removeArticle(
  tx: Db,
  { files, audit }: Platform,
  admin: Caller,
  id: number,
  seenRevision?: number | null,
): Promise<void> {
  const gone = found(await tx.delete(articles).where(eq(articles.id, id)).returning(), 'article');
  requireUnchanged(gone.revision, seenRevision, 'article');
  await files.release(tx, [gone.file]);
  await audit(tx, admin, 'Deleted article', gone.title);
}
