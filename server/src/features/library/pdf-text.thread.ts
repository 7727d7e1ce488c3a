import { getDocumentProxy } from 'unpdf';
import { createDamagedFileError } from '../../platform/files/damaged-file-error';

/** Expands ligatures, and replaces whitespace and unstorable characters with single spaces. */
const toLine = (page: string) =>
  page
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();

export async function readPages(content: Buffer, maxCharacters: number): Promise<string[]> {
  try {
    const pdf = await getDocumentProxy(new Uint8Array(content), { verbosity: 0 });
    return await extractText(pdf, maxCharacters).finally(() => pdf.loadingTask.destroy());
  } catch {
    throw createDamagedFileError('PDF');
  }
}

async function extractText(
  pdf: Awaited<ReturnType<typeof getDocumentProxy>>,
  maxCharacters: number,
): Promise<string[]> {
  const pages: string[] = [];
  for (let remaining = maxCharacters; remaining > 0 && pages.length < pdf.numPages;) {
    const page = await pdf.getPage(pages.length + 1);
    const { items } = await page.getTextContent();
    const text = items
      .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
      .join('');
    pages.push(toLine(text.slice(0, remaining)));
    remaining -= text.length;
    page.cleanup();
  }
  return pages;
}
