import { constants, deflateRawSync } from 'node:zlib';
import { MB } from '@vetportal/contract/limits';

/** A valid one-page PDF whose object stream inflates a thousandfold, to `megabytes` of spaces. */
export function createPaddedPdf(megabytes: number): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 100 100]>>',
  ];
  const index = objects.map((_, n) => `${n + 1} ${n * 64} `).join('');
  // A deflate block that ends in a full flush is independent, so one megabyte is compressed once
  // and repeated.
  const compress = (text: string) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([
    Buffer.from([0x78, 0x9c]),
    compress(index),
    ...Array<Buffer>(megabytes).fill(compress(' '.repeat(MB))),
    deflateRawSync(objects.map((object) => object.padEnd(64)).join('')),
    Buffer.alloc(4),
  ]);

  const header = '%PDF-1.7\n';
  const first = index.length + megabytes * MB;
  const body = Buffer.concat([
    Buffer.from(
      `${header}4 0 obj\n<</Type/ObjStm/N 3/First ${first}/Filter/FlateDecode/Length ${stream.length}>>\nstream\n`,
    ),
    stream,
    Buffer.from('\nendstream\nendobj\n'),
  ]);
  const entries = Buffer.from([2, 4, 0, 2, 4, 1, 2, 4, 2, 1, header.length, 0]);
  return Buffer.concat([
    body,
    Buffer.from(
      `5 0 obj\n<</Type/XRef/Size 6/Index[1 4]/W[1 1 1]/Root 1 0 R/Length 12>>\nstream\n`,
    ),
    entries,
    Buffer.from(`\nendstream\nendobj\nstartxref\n${body.length}\n%%EOF\n`),
  ]);
}
