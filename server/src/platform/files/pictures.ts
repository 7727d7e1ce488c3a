import { readFile } from 'node:fs/promises';
import { maxPictureSize } from '@vetportal/contract/limits';
import type { Sharp } from 'sharp';
import { AppError, TooLargeError } from '../errors';
import { createDamagedFileError } from './damaged-file-error';

interface Picture {
  extension: 'jpg' | 'png';
  content: Uint8Array;
}

/** Just above a 50-megapixel phone camera. A small file can unpack to far more. */
const maxPixels = 52_000_000;
const resizeOptions = {
  ...maxPictureSize,
  fit: 'inside',
  withoutEnlargement: true,
} as const;
/** A PNG larger than this is most likely a photograph. */
const maxLosslessBytes = 150_000;

/** Twice the size at which a list shows one. */
const thumbnailPixels = 192;

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // Each picture is read once, so a cache would only waste memory.
  sharp.cache(false);
  // With MALLOC_ARENA_MAX set, it would give every picture every core.
  sharp.concurrency(1);
  return sharp;
}

/** A small square from the middle of a picture that `preparePicture` has made. */
export async function makeThumbnail(content: Uint8Array): Promise<Picture> {
  const sharp = await loadSharp();
  const square = sharp(content).resize(thumbnailPixels, thumbnailPixels);
  return toJpeg(square.flatten({ background: 'white' }));
}

/** A stored picture as a WebP of this width, or of its own if that is less. */
export async function resizeToWebp(content: Uint8Array, width: number): Promise<Uint8Array> {
  const sharp = await loadSharp();
  return sharp(content)
    .autoOrient()
    .resize({ width, withoutEnlargement: true })
    .webp({ quality: 75, smartSubsample: true })
    .toBuffer();
}

/**
 * The picture upright, no larger than screens need, and without its metadata, such as GPS. It is
 * always a JPEG or a PNG, the formats that a PDF and every mail program can contain.
 */
export async function preparePicture(path: string): Promise<Picture> {
  const sharp = await loadSharp();
  // Cameras write files with harmless faults, which the default level rejects.
  const source = sharp(await readFile(path), { failOn: 'truncated', limitInputPixels: false });
  try {
    const { width, height, format } = await source.metadata();
    if (width * height > maxPixels) {
      throw new TooLargeError(
        `This picture is ${width} × ${height} pixels, which is too many. Reduce it to 50 megapixels or fewer.`,
      );
    }
    const resized = source.autoOrient().resize(resizeOptions);
    if (format === 'jpeg') return await toJpeg(resized);

    const lossless = await resized.png().toBuffer();
    if (lossless.length <= maxLosslessBytes) return { extension: 'png', content: lossless };
    if ((await sharp(lossless).stats()).isOpaque) return await toJpeg(sharp(lossless));
    const content = await sharp(lossless).png({ palette: true, effort: 3 }).toBuffer();
    return { extension: 'png', content };
  } catch (error) {
    throw error instanceof AppError ? error : createDamagedFileError('picture');
  }
}

async function toJpeg(picture: Sharp): Promise<Picture> {
  return {
    extension: 'jpg',
    content: await picture.jpeg({ quality: 78, mozjpeg: true }).toBuffer(),
  };
}
