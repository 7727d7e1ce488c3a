import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { setCourseStatus } from '@vetportal/contract/authoring';
import { deleteLesson, saveLesson } from '@vetportal/contract/authoring-curriculum';
import { listCourseConversions, retryCourseConversions } from '@vetportal/contract/conversions';
import { enrolInCourse, viewCourse, type Chapter } from '@vetportal/contract/learning';
import { planCourse } from '@vetportal/contract/offline-plans';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal, type Person } from '@vetportal/test-support/portal/test-portal';
import * as seeds from '@vetportal/test-support/seeds/courses';
import { installMediaTools } from '@vetportal/test-support/services/media-tools';
import { eq, sql } from 'drizzle-orm';
import { convertNext } from '../../platform/conversions/convert';
import { claimConversion, syncConversions } from '../../platform/conversions/queue';
import { conversions } from '../../platform/conversions/tables';
import { toStorageKey } from '../../platform/files/files';

beforeAll(installMediaTools);
const portal = setUpPortal({ environment: () => ({ FFMPEG_PATH: 'ffmpeg' }) });
const folder = mkdtempSync(join(tmpdir(), 'vetportal-conversions-'));
afterAll(() => rmSync(folder, { recursive: true }));
let admin: Person;
let vet: Person;
beforeAll(async () => {
  [admin, vet] = [await portal.admin(), await portal.vet()];
});

const ffmpeg = (args: string) =>
  execFileSync('ffmpeg', `-v error -y ${args}`.split(' '), { cwd: folder });
const readMade = (name: string) => new File([readFileSync(join(folder, name))], name);
const sources = (size: string, rate = 10) =>
  `-f lavfi -i testsrc2=size=${size}:rate=${rate} -f lavfi -i sine -t 1`;

async function describeFile(url: string): Promise<string> {
  writeFileSync(join(folder, 'downloaded'), (await portal.download(url)).rawPayload);
  return spawnSync('ffmpeg', ['-hide_banner', '-i', 'downloaded'], {
    cwd: folder,
    encoding: 'utf8',
  }).stderr;
}

async function addVideo(file_url: File) {
  const chapter = await seeds.createDraftChapter(admin, await seeds.createDraftCourse(admin));
  const body = { course_id: chapter.course_id };
  await admin.call(saveLesson, {
    body: { data: { ...chapter, content_name: 'Clip', file_type: 'Video' } },
    files: { file_url },
  });
  await admin.call(setCourseStatus, { body: { ...body, is_published: 'PUBLISHED' } });
  await vet.call(enrolInCourse, { body });
  return {
    body,
    readLesson: async () => ((await vet.call(viewCourse, { body })) as Chapter[])[0].lessons[0],
    readStatus: async () => (await admin.call(listCourseConversions, { body })).conversions[0],
  };
}

test("an iPhone's HDR video reaches vets only once converted: upright, in 8 bits and without its location", async () => {
  ffmpeg(
    `${sources('1280x720', 60)} -t 0.3 -c:v libx265 -preset ultrafast -x265-params log-level=error -pix_fmt yuv420p10le -color_trc arib-std-b67 -color_primaries bt2020 -colorspace bt2020nc -tag:v hvc1 flat.mov`,
  );
  ffmpeg('-i flat.mov -c copy -metadata location=+08.4855+076.9492/ phone.mov');
  // A quarter turn, written into the track's matrix, since ffmpeg's option for it differs by version.
  const bytes = readFileSync(join(folder, 'phone.mov'));
  [0, 0x10000, 0, -0x10000, 0].forEach((value, index) =>
    bytes.writeInt32BE(value, bytes.indexOf('tkhd') + 44 + index * 4),
  );
  const { readLesson, readStatus, body } = await addVideo(new File([bytes], 'phone.mov'));
  const waiting = await readLesson();
  expect(waiting).toMatchObject({ sas_file_path: null, renditions: [] });
  expect((await portal.download(portal.platform.files.url(waiting.file_id))).statusCode).toBe(409);

  await convertNext(portal.platform);
  const { renditions, sas_file_path, sas_poster_path, file_id } = await readLesson();
  expect([file_id, renditions.map(({ name }) => name)]).toEqual([
    waiting.file_id,
    ['low', 'high', 'audio'],
  ]);
  const low = await describeFile(renditions[0].sas_file_path);
  expect(low).toMatch(/h264.*yuv420p\(tv, bt709.* 360x640.* 30 fps[^]*aac.*mono/);
  expect(low).not.toMatch(/location|rotation/);
  expect(await describeFile(sas_file_path)).toMatch(/h264.* 720x1280/);
  expect((await portal.download(sas_poster_path)).headers['content-type']).toBe('image/jpeg');
  expect(
    (await portal.download((await readStatus()).sas_original_path)).rawPayload.equals(bytes),
  ).toBe(true);
  expect((await vet.call(planCourse, { body })).files.map(({ url }) => url)).toContain(
    renditions[0].sas_file_path,
  );
});

test.each([
  ['AV1', () => fixture('unplayable/av1.mp4')],
  ['AC-3 sound', () => fixture('unplayable/ac3.mp4')],
  [
    'a silent WebM of odd size and variable rate, that does not give its length',
    () => {
      ffmpeg(
        `${sources('320x180')} -an -vf scale=321:181,setpts=N*N/100/TB -vsync vfr -c:v libvpx -live 1 screen.webm`,
      );
      return readMade('screen.webm');
    },
  ],
])('%s is converted', async (_, makeFile) => {
  const { readLesson, readStatus } = await addVideo(makeFile());
  await convertNext(portal.platform);
  expect(await readStatus()).toMatchObject({
    status: 'done',
    failure: null,
    original_plays: false,
  });
  expect(await describeFile((await readLesson()).sas_file_path)).toMatch(/Video: h264.*yuv420p/);
});

test('a video from before the upgrade is converted, is never made larger, and takes its renditions with it', async () => {
  const { db, files } = portal.platform;
  ffmpeg(`${sources('320x180')} -c:v libx264 -crf 50 -pix_fmt yuv420p -b:a 16k small.mp4`);
  const { readLesson } = await addVideo(readMade('small.mp4'));
  const before = await readLesson();
  await db.delete(conversions).where(eq(conversions.source, before.file_id));
  await syncConversions(db);
  expect([await convertNext(portal.platform), await convertNext(portal.platform)]).toEqual([
    true,
    false,
  ]);
  await syncConversions(db);
  expect(await convertNext(portal.platform)).toBe(false);

  const { renditions, course_level2_id: id } = await readLesson();
  expect(renditions[1]).toMatchObject({ name: 'high', sas_file_path: before.sas_file_path });
  await admin.call(deleteLesson, { params: { id }, query: {} });
  portal.platform.clock.set(new Date(Date.now() + 2 * 3600_000));
  for (let round = 0; round < 2; round += 1)
    await portal.platform.jobs.drain({ includeScheduled: true });
  await expect(files.read(/files.(.*)\?/.exec(renditions[0].sas_file_path)[1])).rejects.toThrow();
});

test('one runs at a time, a dead process is taken over, and a failure has its cause and a Retry', async () => {
  const { db, storage } = portal.platform;
  const { readLesson, readStatus, body } = await addVideo(fixture('lesson.mp4'));
  const key = (await readLesson()).file_id;
  await addVideo(fixture('silent.mov'));
  expect([await claimConversion(db), await claimConversion(db)]).toEqual([key, undefined]);

  await db.update(conversions).set({ leaseUntil: sql`now() - interval '1 second'` });
  await storage.put(toStorageKey(key), Buffer.from('not a video'));
  await convertNext(portal.platform);
  expect(await readStatus()).toMatchObject({
    status: 'failed',
    failure: expect.stringMatching(/^ffmpeg says: .*Invalid data/),
  });

  await storage.put(toStorageKey(key), Buffer.from(await fixture('lesson.mp4').arrayBuffer()));
  await admin.call(retryCourseConversions, { body });
  await convertNext(portal.platform);
  expect(await readStatus()).toMatchObject({ status: 'done', percent: 100 });
});
