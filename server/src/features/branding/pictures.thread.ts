import sharp, { type Sharp } from 'sharp';
import { ValidationError } from '../../platform/errors';
import type { PictureShape } from '../organisation';
import type { LogoLayout } from './logo-layout';

export interface PreparedPicture {
  content: Uint8Array;
  shape: PictureShape;
}

const maxSize = { width: 640, height: 640, fit: 'inside', withoutEnlargement: true } as const;
const transparent = { r: 0, g: 0, b: 0, alpha: 0 };

/** A logo counts as light if this share of its outline would be lost on white. */
const maxPaleOutline = 0.3;

/** Pixels as red, green, blue and alpha bytes. */
const readPixels = (content: Uint8Array) =>
  sharp(content).toColourspace('srgb').ensureAlpha().raw().toBuffer();

function describePixels(pixels: Buffer) {
  const isClear = (at: number) => pixels.readUInt8(at + 3) < 128;
  const isPale = (at: number) =>
    0.3 * pixels.readUInt8(at) + 0.6 * pixels.readUInt8(at + 1) + 0.1 * pixels.readUInt8(at + 2) >
    225;
  let [outline, paleOutline, hasInk] = [0, 0, false];
  for (let at = 0; at < pixels.length; at += 4) {
    hasInk ||= !isClear(at) && !isPale(at);
    if (at === 0 || isClear(at) === isClear(at - 4)) continue;
    outline++;
    if (isPale(isClear(at) ? at - 4 : at)) paleOutline++;
  }
  const isLight = paleOutline > outline * maxPaleOutline;
  // A coloured ground is part of the design, so only an empty or white one counts as a margin.
  return { isLight, isBlank: !hasInk && !isLight, hasMargin: isClear(0) || isPale(0) };
}

async function inspectPicture(content: Uint8Array) {
  const facts = describePixels(await readPixels(content));
  if (facts.isBlank) throw new ValidationError('This picture is blank. Choose another.');
  return facts;
}

async function finishPicture(
  picture: Sharp,
  { isLight, hasMargin }: { isLight: boolean; hasMargin: boolean },
): Promise<PreparedPicture> {
  const { width, height } = await picture.metadata();
  // sharp cannot trim a picture that is less than 3 pixels across.
  if (hasMargin && Math.min(width, height) >= 3) picture.trim({ threshold: 20, lineArt: true });
  const { data, info } = await picture.resize(maxSize).png().toBuffer({ resolveWithObject: true });
  return { content: data, shape: { width: info.width, height: info.height, isLight } };
}

/** The logo without its empty margins, at the size that icons and certificates need. */
export async function prepareLogo(content: Uint8Array): Promise<PreparedPicture> {
  return finishPicture(sharp(content), await inspectPicture(content));
}

/** The signature in dark ink on white, without its margins. The grey of photographed paper goes. */
export async function prepareSignature(content: Uint8Array): Promise<PreparedPicture> {
  const { isLight } = await inspectPicture(content);
  const onWhite = await sharp(content)
    .flatten({ background: isLight ? '#000000' : '#ffffff' })
    .negate(isLight)
    .png()
    .toBuffer();
  // Most of the picture is paper, so a little below its mean brightness counts as white.
  const { channels } = await sharp(onWhite).stats();
  const gain = 255 / Math.max(0.9 * Math.min(...channels.map(({ mean }) => mean)), 110);
  const whitened = await sharp(onWhite)
    .linear(1.3 * gain, -0.3 * 255)
    .png()
    .toBuffer();
  return finishPicture(sharp(whitened), { isLight: false, hasMargin: true });
}

export async function renderLogo(content: Uint8Array, layout: LogoLayout): Promise<Buffer> {
  const { width, height, margin, background, cornerRadius } = layout;
  const logo = await sharp(content)
    .resize(width - 2 * margin, height - 2 * margin, { fit: 'contain', background: transparent })
    .png()
    .toBuffer();
  const ground = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" rx="${cornerRadius}" fill="${background ?? 'none'}"/></svg>`;
  return sharp(Buffer.from(ground))
    .composite([{ input: logo }])
    .png({ palette: true, effort: 4 })
    .toBuffer();
}
