// SheetJS builds a whole workbook in memory, so it cannot write a long one.
import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { ZipFile } from 'yazl';
import type { Sheet } from './sheet';
import { getSheetPath, getWorkbookParts, xmlDeclaration } from './workbook-parts';

/**
 * An .xlsx file, written as fast as it is read, with one batch of rows in memory. It is compressed
 * on zlib's threads. If a batch fails, so does the stream, so a partial file never looks whole.
 */
export function streamWorkbook(sheets: Sheet[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  // After a request has timed out nothing reads the file, and its error would end the process.
  output.on('error', () => undefined);
  for (const [path, xml] of Object.entries(getWorkbookParts(sheets.map(({ name }) => name)))) {
    zip.addBuffer(Buffer.from(xmlDeclaration + xml), path);
  }
  for (const [index, sheet] of sheets.entries()) {
    const xml = Readable.from(sheet.xml, { objectMode: false });
    xml.on('error', (error) => output.destroy(error));
    output.on('close', () => xml.destroy());
    zip.addReadStream(xml, getSheetPath(index));
  }
  zip.end();
  return output;
}

/** The response of a call that downloads `name`.xlsx. */
export function sendWorkbook(reply: FastifyReply, name: string, sheets: Sheet[]): Readable {
  reply.header('content-disposition', contentDisposition(`${name}.xlsx`));
  return streamWorkbook(sheets);
}
