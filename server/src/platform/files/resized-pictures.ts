import { buffer } from 'node:stream/consumers';
import { pictureWidths, type PictureWidth } from '@vetportal/contract/limits';
import { ValidationError } from '../errors';
import type { Platform } from '../platform';
import { isMissingFileError } from '../storage/storage';
import { toStorageKey } from './files';
import { resizeToWebp } from './inspect';
import { isPictureKey, toResizedKey } from './resized-keys';

/** The copies that this process is looking up or making, so that requests for one share the work. */
const underWay = new Map<string, Promise<string>>();

/** Reads a URL's `width` parameter, and refuses any value but one of `pictureWidths`. */
export function parsePictureWidth(value: unknown): PictureWidth | undefined {
  if (value === undefined) return undefined;
  const width = pictureWidths.find((each) => String(each) === value);
  if (width) return width;
  throw new ValidationError(`The width must be ${pictureWidths.join(' or ')}.`, { field: 'width' });
}

/**
 * The storage key of a file in this width. The copy is made on first use. If it cannot be made,
 * this is the original's key, so that the page still shows its picture.
 */
export async function findKeyForWidth(
  platform: Platform,
  key: string,
  width: PictureWidth | undefined,
): Promise<string> {
  if (width === undefined) return toStorageKey(key);
  if (!isPictureKey(key))
    throw new ValidationError('Only a picture can have a width.', { field: 'width' });
  const resizedKey = toResizedKey(key, width);
  const found =
    underWay.get(resizedKey) ??
    findOrMakeCopy(platform, key, width).finally(() => underWay.delete(resizedKey));
  underWay.set(resizedKey, found);
  return found;
}

async function findOrMakeCopy(
  { storage, log }: Platform,
  key: string,
  width: PictureWidth,
): Promise<string> {
  const [originalKey, resizedKey] = [toStorageKey(key), toResizedKey(key, width)];
  if ((await storage.size(resizedKey)) !== null) return resizedKey;
  try {
    const original = await buffer(await storage.read(originalKey));
    await storage.put(resizedKey, Buffer.from(await resizeToWebp(original, width)));
  } catch (err) {
    if (!isMissingFileError(err)) log.warn({ err, key }, 'A picture could not be resized');
    return originalKey;
  }
  // Clean-up may have removed the original meanwhile, and would never come back for this copy.
  if ((await storage.size(originalKey)) !== null) return resizedKey;
  await storage.remove(resizedKey);
  return originalKey;
}
