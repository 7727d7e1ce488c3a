// Converts three made-up recordings as the portal does, and gives the sizes and the time.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { encode, outputNames } from '@vetportal/server/src/platform/conversions/encode';
import { findFfmpeg } from '@vetportal/server/src/platform/conversions/ffmpeg';
import type { Figure } from './figure';

const maxMbPerMinute = { low: 2.6, high: 9, audio: 0.3 };
const sound = '-f lavfi -i anoisesrc=color=pink:amplitude=0.2';

/** Noise stands in for a hand-held camera, and is harder to compress than any real picture. */
const recordings = [
  {
    name: 'Slides, 720p H.264',
    file: 'slides.mp4',
    seconds: 120,
    args: `-f lavfi -i testsrc2=size=1280x720:rate=0.2 ${sound} -r 25 -c:v libx264 -preset ultrafast -pix_fmt yuv420p`,
  },
  {
    name: 'Camera, 1080p H.264',
    file: 'camera.mp4',
    seconds: 30,
    args: `-f lavfi -i testsrc2=size=1920x1080:rate=30 ${sound} -vf noise=alls=25:allf=t -c:v libx264 -preset ultrafast -b:v 12M -pix_fmt yuv420p`,
  },
  {
    name: 'Phone, 1080p HDR HEVC',
    file: 'phone.mov',
    seconds: 10,
    args: `-f lavfi -i testsrc2=size=1920x1080:rate=30 ${sound} -vf noise=alls=25:allf=t -c:v libx265 -preset ultrafast -x265-params log-level=error -b:v 8M -pix_fmt yuv420p10le -color_trc arib-std-b67 -color_primaries bt2020 -colorspace bt2020nc`,
  },
];

export async function* measure(): AsyncGenerator<Figure> {
  const ffmpeg = await findFfmpeg('ffmpeg');
  if (!ffmpeg) throw new Error('This benchmark needs ffmpeg on the PATH.');
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-bench-'));
  try {
    for (const { name, file, seconds, args } of recordings) {
      const path = join(folder, file);
      execFileSync('ffmpeg', [...`-v error ${args} -t ${seconds}`.split(' '), path]);
      const start = performance.now();
      await encode(ffmpeg, { path, extension: extname(file).slice(1), seconds, folder });
      const taken = (performance.now() - start) / 1000;
      yield {
        name: `${name}: time against its length`,
        value: taken / seconds,
        unit: 'times',
        detail: `${taken.toFixed(1)} s for ${seconds} s`,
      };
      for (const rendition of ['low', 'high', 'audio'] as const) {
        const { size } = await stat(join(folder, outputNames[rendition]));
        yield {
          name: `${name}: ${rendition}`,
          value: size / 1e6 / (seconds / 60),
          unit: 'MB/min',
          target: { atMost: maxMbPerMinute[rendition] },
        };
      }
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
