import { createDamagedFileError } from '../files/damaged-file-error';
import { indicLetter, mendIndicWords } from './indic-words';
import { loadDocument, startPdfium, type Pdfium } from './pdfium';
import { toSearchablePages } from './searchable-text';

/** PDFium's code for a hyphen that ends a line. It stands for the line break too. */
const lineEndHyphen = 2;

/** With PDFium, because pdf.js ignores the ActualText that Indic scripts rely on. */
export async function readPages(content: Buffer, maxCharacters: number): Promise<string[]> {
  const pdfium = await startPdfium();
  try {
    const pdf = loadDocument(pdfium, content);
    if (!pdf) throw new Error('PDFium cannot open the file.');
    return toSearchablePages(extractText(pdfium, pdf, maxCharacters));
  } catch {
    throw createDamagedFileError('PDF');
  }
}

function extractText(pdfium: Pdfium, pdf: number, maxCharacters: number): string[] {
  const pages: string[] = [];
  const pageCount = pdfium.FPDF_GetPageCount(pdf);
  for (let remaining = maxCharacters; remaining > 0 && pages.length < pageCount;) {
    const page = pdfium.FPDF_LoadPage(pdf, pages.length);
    const text = page ? readPageText(pdfium, page, remaining) : '';
    pdfium.FPDF_ClosePage(page);
    pages.push(text);
    remaining -= text.length;
  }
  return pages;
}

function readPageText(pdfium: Pdfium, page: number, maxCharacters: number): string {
  const textPage = pdfium.FPDFText_LoadPage(page);
  const length = Math.min(pdfium.FPDFText_CountChars(textPage), maxCharacters);
  const chars = Array.from({ length }, (_, index) => {
    const code = pdfium.FPDFText_GetUnicode(textPage, index);
    if (code === lineEndHyphen && pdfium.FPDFText_IsHyphen(textPage, index)) return '-\n';
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  });
  const isIndic = chars.some((char) => indicLetter.test(char));
  const text = (isIndic ? mendIndicWords(pdfium, page, textPage, chars) : chars).join('');
  pdfium.FPDFText_ClosePage(textPage);
  return text.replaceAll('\r\n', '\n');
}
