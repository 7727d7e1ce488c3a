import { randomBytes } from 'node:crypto';
import { dayjs } from '@vetportal/contract/dayjs';
import { MB } from '@vetportal/contract/limits';
import { PDFDocument, PDFHexString } from 'pdf-lib';
import sharp from 'sharp';
import {
  fileTestFeature,
  listStoredFiles,
  keepFile,
} from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { createPaddedPdf } from '@vetportal/test-support/files/padded-pdf';
import { sample } from '@vetportal/test-support/files/samples';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal({
  extraFeatures: [fileTestFeature],
  environment: () => ({ MAX_VIDEO_MB: '1' }),
});
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

let titles = 0;
const uploadFiles = (files, title = `File ${++titles}`) =>
  admin.call(keepFile, { body: { title }, files });
const fetchFile = (url, headers = {}) => portal.download(url, headers);
const asFile = (content, name = 'file') => new File([content], name);
const truncateFixture = (name) =>
  asFile(fixture(name).slice(0, Math.floor(fixture(name).size * 0.6)), name);
const createPdfWithSize = (bytes) =>
  new File(
    [fixture('reading.pdf'), Buffer.alloc(bytes - fixture('reading.pdf').size, ' ')],
    'a.pdf',
  );
const createBlankImage = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const uploadAndReadMetadata = async (picture) =>
  sharp(
    (await fetchFile((await uploadFiles({ picture: asFile(picture) })).url)).rawPayload,
  ).metadata();

async function expectRejection(part, file, status, message) {
  const before = await listStoredFiles(portal.platform);
  await expect(uploadFiles({ [part]: file })).rejects.toMatchObject({
    status,
    fields: { [part]: expect.stringContaining(message) },
  });
  expect(await listStoredFiles(portal.platform)).toEqual(before);
}

describe('a file is validated by its content', () => {
  test('a PDF with a Devanagari name, symbols and an upper-case extension uploads and opens', async () => {
    const name = 'रेबीज़, 50% #2.PDF';
    const saved = await uploadFiles({ pdf: fixture('reading.pdf', name) });
    const response = await fetchFile(saved.url);
    expect(saved.name).toBe(name);
    expect(response.headers['content-type']).toBe('application/pdf');
    expect(response.rawPayload).toEqual(Buffer.from(await fixture('reading.pdf').arrayBuffer()));
  });

  test('25 MB is accepted, and one byte more leaves nothing on disk', async () => {
    expect((await uploadFiles({ pdf: createPdfWithSize(26_214_400) })).bytes).toBe(25 * MB);
    await expectRejection('pdf', createPdfWithSize(26_214_401), 413, 'File size limit exceeded.');
  });

  test.each([
    ['video', 'lesson.mp4', 3],
    ['video', 'silent.mov', 2],
    ['audio', 'lesson.mp3', 2],
    ['audio', 'lesson.wav', 1],
  ])('the length of %s %s is measured', async (part, name, seconds) => {
    expect((await uploadFiles({ [part]: fixture(name, 'unnamed') })).seconds).toBeCloseTo(
      seconds,
      0,
    );
  });

  test.each([
    ['audio', 'zoom.m4a', 12, 'audio/mp4'],
    ['audio', 'android.m4a', 2, 'audio/mp4'],
    ['audio', 'variable-rate.mp3', 12, 'audio/mpeg'],
    ['video', 'vp9.mp4', 1, 'video/mp4'],
  ])('%s %s is accepted with its true length', async (part, name, seconds, type) => {
    const saved = await uploadFiles({ [part]: sample(`media/${name}`) });
    const { headers, rawPayload } = await fetchFile(saved.url);
    expect(saved.seconds).toBeCloseTo(seconds, 0);
    expect([headers['content-type'], rawPayload.length]).toEqual([type, saved.bytes]);
  });

  test('an MP3 may start with padding or part of a frame', async () => {
    const mp3 = sample('media/variable-rate.mp3');
    const audio = new File([Buffer.alloc(300), mp3], 'a.mp3');
    expect((await uploadFiles({ audio })).seconds).toBeCloseTo(12, 0);
  });

  test('a PDF may have a line break or a byte order mark before its header', async () => {
    for (const start of ['\r\n', '\ufeff']) {
      const { url } = await uploadFiles({
        pdf: new File([start, fixture('reading.pdf')], 'a.pdf'),
      });
      expect((await fetchFile(url)).headers['content-type']).toBe('application/pdf');
    }
  });

  test('MAX_VIDEO_MB is the limit for a video, and the API document says so', async () => {
    const video = fixture('lesson.mp4');
    const padTo = (bytes) => new File([video, Buffer.alloc(bytes - video.size)], 'a.mp4');
    expect((await uploadFiles({ video: padTo(MB) })).bytes).toBe(MB);
    await expectRejection('video', padTo(MB + 1), 413, 'File size limit exceeded.');
    expect((await fetchFile('/api/openapi.json')).body).toContain(
      'video (mp4, mov, webm) up to 1 MB',
    );
  });

  test('trailing bytes after a complete video do not count as truncation', async () => {
    const video = new File([fixture('lesson.mp4'), 'trailing maker notes'.repeat(9)], 'a.mp4');
    expect((await uploadFiles({ video })).seconds).toBe(3);
  });

  test.each([
    ['pdf', asFile('', 'empty.pdf'), 400, 'The file is empty.'],
    ['picture', asFile('MZ a program', 'cat.jpg'), 415, 'Please upload image of accepted formats'],
    ['picture', asFile('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'a.jpg'), 415, 'HEIC photos'],
    ['video', fixture('lesson.mp3', 'a.mp4'), 415, 'Please upload video of accepted formats'],
    ['pdf', truncateFixture('reading.pdf'), 400, 'This PDF is cut off'],
    ['pdf', asFile('%PDF-1.7\nnot really\n%%EOF'), 400, 'damaged'],
    ['video', truncateFixture('lesson.mp4'), 400, 'This video is cut off'],
    ['video', truncateFixture('silent.mov'), 400, 'This video is cut off'],
    ['audio', truncateFixture('lesson.mp3'), 400, 'This audio file is cut off'],
    ['audio', truncateFixture('lesson.wav'), 400, 'This audio file is cut off'],
    ['picture', truncateFixture('cover.jpg'), 400, 'This picture is cut off'],
    ['picture', truncateFixture('card.png'), 400, 'This picture is cut off'],
    ['video', fixture('unplayable/hevc.mp4'), 415, 'its picture is HEVC'],
    ['video', fixture('unplayable/h264-444.mp4'), 415, 'its picture is 8-bit 4:4:4 H.264'],
    ['video', fixture('unplayable/h264-10-bit.mp4'), 415, 'its picture is 10-bit 4:2:0 H.264'],
    ['video', fixture('unplayable/h264-lossless.mp4'), 415, 'H.264 of profile High 4:4:4'],
    ['video', fixture('unplayable/av1.mp4'), 415, 'AV1. Export it as MP4 with H.264'],
    ['video', fixture('unplayable/vp9-12-bit.mp4'), 415, 'its picture is 12-bit 4:2:0 VP9'],
    ['video', fixture('unplayable/vp9-444.mp4'), 415, 'its picture is VP9 of profile 1'],
    ['audio', fixture('unplayable/alac.m4a'), 415, 'its sound is ALAC'],
    ['audio', fixture('lesson.mp4', 'a.m4a'), 415, 'This file is a video'],
    ['video', fixture('unplayable/ac3.mp4'), 415, 'its sound is AC-3'],
    ['video', fixture('unplayable/sound-only.mp4'), 415, 'sound but no picture'],
    ['audio', fixture('unplayable/adpcm.wav'), 415, 'its sound is ADPCM'],
  ])('a bad %s is rejected with the reason (%#)', expectRejection);

  test('a 1 MB PDF that unpacks to a gigabyte is rejected, and one with little padding accepted', async () => {
    const padded = asFile(createPaddedPdf(1000));
    await expectRejection('pdf', padded, 413, 'too much time or memory');
    expect((await uploadFiles({ pdf: asFile(createPaddedPdf(1), 'a.pdf') })).name).toBe('a.pdf');
  });

  test('a PDF that needs a password is rejected with that reason', async () => {
    const pdf = await PDFDocument.create();
    pdf.addPage();
    const hash = PDFHexString.of('ab'.repeat(32));
    const lock = { Filter: 'Standard', V: 1, R: 2, P: -4, O: hash, U: hash };
    pdf.context.trailerInfo.Encrypt = pdf.context.register(pdf.context.obj(lock));
    const locked = asFile(await pdf.save({ useObjectStreams: false }));
    await expectRejection('pdf', locked, 400, 'protected by a password');
  });
});

describe('a picture', () => {
  test('is turned upright, made smaller and stripped of its metadata', async () => {
    const photo = createBlankImage(3000, 2000)
      .withExif({ IFD0: { Artist: 'Asha' } })
      .withMetadata({ orientation: 6 });
    const { width, height, exif, orientation } = await uploadAndReadMetadata(
      await photo.jpeg().toBuffer(),
    );
    expect([width, height, exif, orientation]).toEqual([1200, 1800, undefined, undefined]);
  });

  test('stays a PNG of its own size if it is a drawing, and becomes a JPEG if a photograph', async () => {
    const drawing = await createBlankImage(600, 300).png().toBuffer();
    const raw = { width: 400, height: 300, channels: 3 };
    const photo = await sharp(randomBytes(360_000), { raw }).png().toBuffer();
    expect(await uploadAndReadMetadata(drawing)).toMatchObject({
      format: 'png',
      width: 600,
      height: 300,
    });
    expect(await uploadAndReadMetadata(photo)).toMatchObject({ format: 'jpeg', width: 400 });
  });

  test('in WebP is stored as a PNG or a JPEG, and keeps its transparency', async () => {
    const logo = await createBlankImage(800, 400).ensureAlpha(0.5).webp().toBuffer();
    const raw = { width: 400, height: 300, channels: 3 };
    const photo = await sharp(randomBytes(360_000), { raw }).webp().toBuffer();
    expect(await uploadAndReadMetadata(logo)).toMatchObject({ format: 'png', hasAlpha: true });
    expect(await uploadAndReadMetadata(photo)).toMatchObject({ format: 'jpeg', width: 400 });
  });

  test('is named for the format in which it is stored', async () => {
    const upload = async (picture, name) =>
      (await uploadFiles({ picture: asFile(await picture.toBuffer(), name) })).name;
    expect(await upload(createBlankImage(8, 8).webp(), 'v1.2 card.WEBP')).toBe('v1.2 card.png');
    expect(await upload(createBlankImage(8, 8).jpeg(), 'COW.JPEG')).toBe('COW.JPEG');
  });

  test('that would unpack to gigabytes is rejected', async () => {
    const jpeg = await createBlankImage(8, 8).jpeg().toBuffer();
    const sizeOffset = jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5;
    jpeg.writeUInt16BE(60_000, sizeOffset);
    jpeg.writeUInt16BE(60_000, sizeOffset + 2);
    await expectRejection('picture', asFile(jpeg), 413, '60000 × 60000 pixels');
  });
});

describe('a signed URL', () => {
  let url;
  beforeAll(async () => {
    ({ url } = await uploadFiles({ video: fixture('lesson.mp4') }));
  });

  test('serves the two bytes that Safari first asks for, and rejects a range past the end', async () => {
    const { statusCode, rawPayload, headers } = await fetchFile(url, { range: 'bytes=0-1' });
    expect([statusCode, rawPayload.length]).toEqual([206, 2]);
    expect(headers['content-range']).toBe(`bytes 0-1/${fixture('lesson.mp4').size}`);
    expect((await fetchFile(url, { range: 'bytes=99999999-' })).statusCode).toBe(416);
  });

  test('lasts at least two hours and at most three', async () => {
    const { clock } = portal.platform;
    clock.set(dayjs.utc().add(1.9, 'hour').toDate());
    expect((await fetchFile(url)).statusCode).toBe(200);
    clock.set(dayjs.utc().add(3, 'hour').toDate());
    expect((await fetchFile(url)).statusCode).toBe(403);
  });

  test('is rejected if any part of it is changed', async () => {
    const [otherPath] = (await uploadFiles({ picture: fixture('card.png') })).url.split('?');
    for (const changed of [
      url.replace(/\?.*/, ''),
      url.replace('expires=', 'expires=1'),
      url.replace('signature=', 'signature=x'),
      url.replace(/^[^?]*/, otherPath),
    ]) {
      expect((await fetchFile(changed)).statusCode).toBe(403);
    }
  });
});

describe('unreferenced files are deleted', () => {
  test('a rejected call leaves none of its files', async () => {
    const before = await listStoredFiles(portal.platform);
    await expect(uploadFiles({ picture: fixture('card.png') }, '')).rejects.toThrow(
      'Title is required',
    );
    await expect(uploadFiles({ picture: fixture('card.png'), pdf: asFile('x') })).rejects.toThrow(
      'PDF',
    );
    expect(await listStoredFiles(portal.platform)).toEqual(before);
  });

  test('clean-up removes a replaced file and keeps its replacement', async () => {
    const old = await uploadFiles({ picture: fixture('card.png') }, 'Cover');
    const current = await uploadFiles({ picture: fixture('cover.jpg') }, 'Cover');
    portal.platform.clock.set(dayjs.utc().add(1.5, 'hour').toDate());
    await portal.platform.jobs.drain({ includeScheduled: true });
    expect((await fetchFile(old.url)).statusCode).toBe(404);
    expect((await fetchFile(current.url)).statusCode).toBe(200);
  });
});
