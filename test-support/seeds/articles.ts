import { randomUUID } from 'node:crypto';
import { createCategory } from '@vetportal/contract/categories';
import { createArticle, type ArticleDetails } from '@vetportal/contract/library';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import type { LocalClient } from '@vetportal/server/src/platform/http/local-client';

/** A PDF with one page for each text. An empty text represents a scanned page. */
export async function createTextPdf(pages: string[], name = 'article.pdf'): Promise<File> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const text of pages) {
    pdf.addPage().drawText(text, { font, size: 10, x: 40, y: 780, maxWidth: 500, lineHeight: 12 });
  }
  return new File([new Uint8Array(await pdf.save())], name);
}

/** Creates a category that no other test uses, and returns its name. */
export async function createUniqueCategory(admin: LocalClient): Promise<string> {
  const body = { category_name: randomUUID() };
  return (await admin.call(createCategory, { body })).category_name;
}

export function buildArticleDetails(
  category: string,
  details: Partial<ArticleDetails> = {},
): ArticleDetails {
  return {
    file_title: 'Colostrum',
    author: 'Asha Menon',
    file_type: 'Article',
    file_description: 'A note',
    file_category: category,
    file_species: 'Bovine',
    file_country: ['India'],
    ...details,
  };
}

/** Uploads an article, and returns its id. */
export async function uploadArticle(
  admin: LocalClient,
  body: ArticleDetails,
  pdf?: File,
): Promise<number> {
  const files = { file_url: pdf ?? (await createTextPdf([''])) };
  return (await admin.call(createArticle, { body, files })).learning_content_id;
}
