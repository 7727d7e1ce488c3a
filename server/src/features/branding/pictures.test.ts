import sharp from 'sharp';
import { getDisplaySize, getLogoLayout, logoVariants } from './logo-layout';
import { prepareLogo, prepareSignature, renderLogo } from './pictures.thread';

const draw = (ground, shapes) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">
      <rect width="200" height="200" fill="${ground}"/>${shapes}</svg>`),
  )
    .png()
    .toBuffer();
const bar = (fill, y = 90) => `<rect x="20" y="${y}" width="160" height="20" fill="${fill}"/>`;

test.each([
  ['dark on nothing', 'none', bar('navy'), { width: 160, height: 20, isLight: false }],
  ['black on nothing', 'none', bar('black'), { width: 160, height: 20, isLight: false }],
  ['dark on white', 'white', bar('navy'), { width: 160, height: 20, isLight: false }],
  ['white on nothing', 'none', bar('white'), { width: 160, height: 20, isLight: true }],
  ['half white', 'none', bar('red') + bar('white', 120), { width: 160, height: 50, isLight: true }],
  ['white on a colour', 'navy', bar('white'), { width: 200, height: 200, isLight: false }],
])('a logo that is %s is measured without its empty margin', async (_, ground, shapes, shape) => {
  expect((await prepareLogo(await draw(ground, shapes))).shape).toEqual(shape);
});

test.each(['none', 'white'])('a picture filled with %s is refused', async (ground) => {
  await expect(prepareLogo(await draw(ground, ''))).rejects.toThrow('blank');
});

test.each([
  ['photographed on grey paper', '#c4c0b8', '#223'],
  ['white on nothing', 'none', 'white'],
])('a signature that is %s becomes dark ink, without its margin', async (_, ground, ink) => {
  const { content, shape } = await prepareSignature(await draw(ground, bar(ink)));
  expect(shape).toMatchObject({ width: 160, height: 20 });
  expect((await sharp(content).stats()).channels[0].mean).toBeLessThan(60);
});

test('a logo of extreme shape still fits the top bar, and every variant can be drawn', async () => {
  const shape = { width: 640, height: 1, isLight: true };
  expect(getDisplaySize(shape, 'bar')).toEqual({ width: 168, height: 13 });
  const content = await sharp({ create: { ...shape, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  for (const variant of logoVariants) {
    const { width, height, ...layout } = getLogoLayout(shape, variant, '#7a1f3d');
    const picture = await renderLogo(content, { width, height, ...layout });
    expect(await sharp(picture).metadata()).toMatchObject({ width, height });
  }
});
