import {
  splitCommaList,
  getDefaultArticleTitle,
  type ArticleDetails,
} from '@vetportal/contract/library';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireNextRevision, requireUnchanged } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import { firstOrNotFound, ValidationError } from '../../platform/errors';
import type { StoredFile } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { requireCategoryId, requireChoice } from '../taxonomy';
import { indexArticle } from './indexing';
import { articlePages, articles } from './tables';

const missingPdfError = () => new ValidationError('Please choose a PDF', { field: 'file_url' });

async function resolveArticleColumns(
  tx: Db,
  details: ArticleDetails,
  current?: typeof articles.$inferSelect,
) {
  return {
    authors: splitCommaList(details.author),
    description: details.file_description,
    countries: [...new Set(details.file_country)].sort(),
    categoryId: await requireCategoryId(tx, details.file_category, 'file_category'),
    contentType: await requireChoice(tx, 'content type', {
      value: details.file_type,
      field: 'file_type',
      current: current?.contentType,
    }),
    species: await requireChoice(tx, 'species', {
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
  if (!pdf) throw missingPdfError();
  const title = details.file_title || getDefaultArticleTitle(pdf.name);
  const now = clock.now();
  const row = {
    ...(await resolveArticleColumns(tx, details)),
    title,
    createdAt: now,
    updatedAt: now,
  };
  const { id } = expectOne(
    await tx
      .insert(articles)
      .values({ ...row, file: pdf.key, textState: 'waiting' })
      .returning(),
  );
  await jobs.add(tx, indexArticle, { id, file: pdf.key });
  await audit(tx, admin, 'Published article', title);
  return id;
}

export async function updateArticle(
  tx: Db,
  { clock, jobs, files }: Platform,
  id: number,
  details: ArticleDetails & { is_file_updated: boolean; revision?: number | null },
  pdf: StoredFile | undefined,
): Promise<void> {
  const thisArticle = eq(articles.id, id);
  const current = firstOrNotFound(
    await tx.select().from(articles).where(thisArticle).for('no key update'),
    'article',
  );
  const revision = requireNextRevision(current, details.revision, 'article');
  const title = details.file_title || current.title;
  const changes = {
    ...(await resolveArticleColumns(tx, details, current)),
    title,
    revision,
    updatedAt: clock.now(),
  };
  await tx.update(articles).set(changes).where(thisArticle);

  if (!details.is_file_updated) return;
  if (!pdf) throw missingPdfError();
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
  const deleted = firstOrNotFound(
    await tx.delete(articles).where(eq(articles.id, id)).returning(),
    'article',
  );
  requireUnchanged(deleted.revision, seenRevision, 'article');
  await files.release(tx, [deleted.file]);
  await audit(tx, admin, 'Deleted article', deleted.title);
}
