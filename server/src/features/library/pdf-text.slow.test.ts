import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { createTextPdf } from '@vetportal/test-support/seeds/articles';
import { createPaddedPdf } from '@vetportal/test-support/files/padded-pdf';
import { readPdfText, UnreadablePdfError } from './pdf-text';

async function read(pages: string[], maxCharacters: number): Promise<string[]> {
  const content = Buffer.from(await (await createTextPdf(pages)).arrayBuffer());
  return readPdfText(Readable.from(content), maxCharacters);
}

test('each page gives one line of text, until the cap on characters', async () => {
  const pages = ['Calves need\ncolostrum', '', 'Peñaflor', 'Left out'];
  expect(await read(pages, 25)).toEqual(['Calves need colostrum', '', 'Peña']);
});

test('a PDF that unpacks to a gigabyte is unreadable', async () => {
  const error = await readPdfText(Readable.from(createPaddedPdf(1000))).catch((e) => e);
  expect(error).toBeInstanceOf(UnreadablePdfError);
  expect(error.message).toMatch('more time or memory than is allowed');
});

test('a damaged PDF is unreadable', async () => {
  const damaged = Readable.from(Buffer.from('%PDF-1.7\nand nothing more'));
  await expect(readPdfText(damaged)).rejects.toBeInstanceOf(UnreadablePdfError);
});

test('a storage failure is rethrown, so that the job is retried', async () => {
  const broken = new Readable({
    read() {
      this.destroy(new Error('Storage is away'));
    },
  });
  await expect(readPdfText(broken)).rejects.toThrow('Storage is away');
});
