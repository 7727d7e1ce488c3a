import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { MB } from '@vetportal/contract/limits';
import { pdfOf } from '../../testing/articles';
import { readingCaps, readPdfText, UnreadablePdf, type ReadingCaps } from './pdf-text';

async function read(pages: string[], caps: Partial<ReadingCaps> = {}): Promise<string[]> {
  const content = Buffer.from(await (await pdfOf(pages)).arrayBuffer());
  return readPdfText(Readable.from(content), { ...readingCaps, ...caps });
}

test('each page gives one line of text, until the cap on characters', async () => {
  const pages = ['Calves need\ncolostrum', '', 'Peñaflor', 'Left out'];
  expect(await read(pages, { characters: 25 })).toEqual(['Calves need colostrum', '', 'Peña']);
});

test.each([{ milliseconds: 1 }, { bytes: MB }])('a reader past %j is ended', async (cap) => {
  await expect(read(['Colostrum'], cap)).rejects.toThrow('more time or memory than is allowed');
});

test('a damaged PDF is unreadable', async () => {
  const damaged = Readable.from(Buffer.from('%PDF-1.7\nand nothing more'));
  await expect(readPdfText(damaged)).rejects.toBeInstanceOf(UnreadablePdf);
});

test("a failure of storage is not the PDF's fault, so that the job tries again", async () => {
  const broken = new Readable({
    read() {
      this.destroy(new Error('Storage is away'));
    },
  });
  await expect(readPdfText(broken)).rejects.toThrow('Storage is away');
});
