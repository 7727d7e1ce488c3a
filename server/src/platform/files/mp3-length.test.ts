import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { sample } from '@vetportal/test-support/files/samples';
import { measureMp3 } from './mp3-length';
import { inspectRecording } from './recordings';

const folder = await mkdtemp(join(tmpdir(), 'vetportal-mp3-'));
const path = join(folder, 'sound.mp3');
afterAll(() => rm(folder, { recursive: true }));

async function measure(...parts) {
  await writeFile(path, Buffer.from(await new Blob(parts).arrayBuffer()));
  return measureMp3(path);
}

test('a variable-rate file gets a header from which other programs read its length', async () => {
  const { seconds, content } = await measure(sample('media/variable-rate.mp3'));
  expect(seconds).toBeCloseTo(12, 0);
  expect(await measure(content)).toEqual({ seconds });
  const inspected = await inspectRecording(
    path,
    { kind: 'audio', extension: 'wav', bytes: content.length },
    false,
  );
  expect(inspected.seconds).toBeCloseTo(seconds, 1);
});

test('a file with a right header is kept as it is, whatever tags follow it', async () => {
  expect(await measure(fixture('lesson.mp3'), 'TAG'.padEnd(128))).toEqual({
    seconds: expect.closeTo(2, 0),
  });
});

test('files joined end to end have the length of both, though the header has only the first', async () => {
  expect(await measure(fixture('lesson.mp3'), fixture('lesson.mp3'))).toEqual({
    seconds: expect.closeTo(4, 0),
    content: expect.any(Buffer),
  });
});
