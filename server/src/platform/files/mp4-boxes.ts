import { open, type FileHandle } from 'node:fs/promises';

const vital = ['moov', 'moof', 'mdat'];
/** Enough for hours of a fragmented recording, and it bounds the time spent on a crafted file. */
const mostBoxes = 50_000;

/**
 * Whether an MP4 or MOV file ends inside its index or its frames. MediaInfo's own flag is also set
 * for a complete file with a few trailing bytes, which browsers play well.
 */
export async function endsEarly(path: string, bytes: number): Promise<boolean> {
  const file = await open(path);
  return overruns(file, bytes).finally(() => file.close());
}

async function overruns(file: FileHandle, bytes: number): Promise<boolean> {
  const header = Buffer.alloc(16);
  for (let at = 0, boxes = 0; at + 8 <= bytes && boxes < mostBoxes; boxes++) {
    await file.read(header, 0, header.length, at);
    const short = header.readUInt32BE();
    const length = short === 1 ? Number(header.readBigUInt64BE(8)) : short;
    // Zero means that the box runs to the end of the file.
    if (length < 8) return false;
    at += length;
    if (at > bytes) return vital.includes(header.toString('latin1', 4, 8));
  }
  return false;
}
