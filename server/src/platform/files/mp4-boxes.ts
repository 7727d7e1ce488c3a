import { open, type FileHandle } from 'node:fs/promises';

const essentialBoxes = ['moov', 'moof', 'mdat'];
/** Enough for hours of a fragmented recording, and it bounds the time spent on a crafted file. */
const maxBoxes = 50_000;

/**
 * Whether an MP4 or MOV file ends inside its index or its frames. MediaInfo's own flag is also set
 * for a complete file with a few trailing bytes, which browsers play well.
 */
export async function isTruncatedMp4(path: string, bytes: number): Promise<boolean> {
  const file = await open(path);
  return hasTruncatedBox(file, bytes).finally(() => file.close());
}

async function hasTruncatedBox(file: FileHandle, bytes: number): Promise<boolean> {
  const header = Buffer.alloc(16);
  for (let offset = 0, boxes = 0; offset + 8 <= bytes && boxes < maxBoxes; boxes++) {
    await file.read(header, 0, header.length, offset);
    const shortLength = header.readUInt32BE();
    const length = shortLength === 1 ? Number(header.readBigUInt64BE(8)) : shortLength;
    // Zero means that the box runs to the end of the file.
    if (length < 8) return false;
    offset += length;
    if (offset > bytes) return essentialBoxes.includes(header.toString('latin1', 4, 8));
  }
  return false;
}
