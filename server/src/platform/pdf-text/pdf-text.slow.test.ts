import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { createTextPdf } from '@vetportal/test-support/seeds/articles';
import { createPaddedPdf } from '@vetportal/test-support/files/padded-pdf';
import { sample } from '@vetportal/test-support/files/samples';
import { readPdfText, UnreadablePdfError } from './pdf-text';

async function read(pages: string[], maxCharacters: number): Promise<string[]> {
  const content = Buffer.from(await (await createTextPdf(pages)).arrayBuffer());
  return readPdfText(Readable.from(content), maxCharacters);
}

test('each page gives one line of text, until the cap on characters', async () => {
  const pages = ['Calves need\ncolostrum', '', 'Peñaflor', 'Left out'];
  expect(await read(pages, 25)).toEqual(['Calves need colostrum', '', 'Peña']);
});

test('words in Indic scripts come out whole', async () => {
  const content = Buffer.from(await sample('articles/indic-scripts.pdf').arrayBuffer());
  const [page] = await readPdfText(Readable.from(content));
  expect(page).toContain('दुधारू पशुओं की बीमारियों के लक्षण, सर्दियों में कृमि');
  expect(page).toContain('கால்நடைகளுக்கு கோமாரி நோய் தடுப்பூசி போட வேண்டும்');
  expect(page).toContain('গবাদি পশুর টিকা এবং কৃমি নিয়ন্ত্রণ'.normalize());
  expect(page).toContain('పశువులకు టీకాలు వేయించాలి వ్యాధి లక్షణాలు');
  expect(page).toContain('കന്നുകാലികൾക്ക് പ്രതിരോധ കുത്തിവയ്പ്പ് നൽകണം');
});

test('Indic words stay apart where LibreOffice substituted a font', async () => {
  const content = Buffer.from(await sample('articles/libreoffice.pdf').arrayBuffer());
  const [page] = await readPdfText(Readable.from(content));
  expect(page).toContain('पशुओं में किलनी नियंत्रण और टीकाकरण');
  expect(page).toContain('கோமாரி நோய் தடுப்பூசி போடவும் গবাদি পশুর ক্ষুরা রোগের টিকা'.normalize());
  expect(page).toContain('കന്നുകാലികളിൽ കുളമ്പുരോഗം പ്രതിരോധ'.normalize());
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
