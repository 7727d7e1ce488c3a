import { join } from 'node:path';
import { maxMemoryMb, runFfmpeg, type Ffmpeg } from './ffmpeg';

/** A failure that an admin can read, and that the same file would meet again. */
export class ConversionError extends Error {}

/** The rates, in kbit/s, keep `low` under 2.6 MB a minute and `high` under 9. */
const videoRenditions = {
  low: { shortSide: 360, crf: 27, videoRate: 260, profile: 'main', sound: '-b:a 48k -ac 1' },
  high: { shortSide: 720, crf: 24, videoRate: 1000, profile: 'high', sound: '-b:a 96k -ac 2' },
};

export const outputNames = {
  low: 'low.mp4',
  high: 'high.mp4',
  audio: 'audio.m4a',
  poster: 'poster.jpg',
};

export type Output = keyof typeof outputNames;

const split = (args: string) => args.split(' ');

/** Only the format that was detected, and only that file, so that an upload cannot name others. */
const toInputArgs = (path: string, extension: string) => [
  ...split(
    `-protocol_whitelist file -f ${extension === 'webm' ? 'matroska' : 'mov'} -threads 2 -i`,
  ),
  `file:${path}`,
];

/** Square pixels, even sides, and never larger than the source. ffmpeg has turned it upright. */
function toScaleFilter(shortSide: number): string {
  const factor = `min(1,min(${shortSide}/min(iw*sar,ih),${Math.round((shortSide * 16) / 9)}/max(iw*sar,ih)))`;
  const toEven = (side: string) => `'max(2,trunc(${side}*${factor}/2+0.01)*2)'`;
  return `scale=w=${toEven('iw*sar')}:h=${toEven('ih')}:out_range=tv,setsar=1`;
}

const getToneMapping = ({ hasZscale }: Ffmpeg) =>
  hasZscale
    ? 'zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,tonemap=mobius:desat=0,zscale=t=bt709:m=bt709:r=tv'
    : 'scale=out_transfer=bt709:out_primaries=bt709:out_color_matrix=bt709';

function describeFailure(output: string, folder: string): string {
  if (/cannot allocate memory|out of memory|malloc/i.test(output))
    return `It needed more than ${maxMemoryMb} MB of memory.`;
  if (output.includes('No space left')) return 'The disk is full.';
  const cause = output.trim().split('\n').slice(-2).join(' ').replaceAll(folder, '').slice(-300);
  return cause ? `ffmpeg says: ${cause}` : 'ffmpeg was stopped, perhaps for lack of memory.';
}

/** The length of a file whose header has none, as a browser's screen recording does not. */
export async function measureByReading(
  { program }: Ffmpeg,
  path: string,
  extension: string,
): Promise<number> {
  let seconds = 0;
  await runFfmpeg(
    program,
    [...toInputArgs(path, extension), ...split('-c copy -progress pipe:1 -f null -')],
    {
      signal: AbortSignal.timeout(120_000),
      onProgress: (done) => (seconds = done),
    },
  );
  return seconds;
}

export interface Encoding {
  path: string;
  extension: string;
  seconds: number;
  /** Where the files of `outputNames` are written. */
  folder: string;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Decodes a video once, and writes its renditions and poster. Returns which it wrote. */
export async function encode(
  ffmpeg: Ffmpeg,
  { path, extension, seconds, folder, signal, onProgress }: Encoding,
): Promise<Output[]> {
  const input = toInputArgs(path, extension);
  const { output: description } = await runFfmpeg(ffmpeg.program, input, { signal });
  const streams = description.split('\n').filter((line) => /^ {2,4}Stream #0:/.test(line));
  const isHdr = streams.some((line) => /: Video: .*(arib-std-b67|smpte2084)/.test(line));
  const hasSound = streams.some((line) => line.includes(': Audio: '));

  const filters = [
    toScaleFilter(videoRenditions.high.shortSide),
    ...(isHdr ? [getToneMapping(ffmpeg)] : []),
    `format=yuv420p,split[high][large];[large]${toScaleFilter(videoRenditions.low.shortSide)}[low]`,
  ];
  // A phone stores its location in the metadata.
  const toFileArgs = (name: Output) => [
    ...split('-map_metadata -1 -map_chapters -1 -movflags +faststart -y'),
    join(folder, outputNames[name]),
  ];
  const videoArgs = (['low', 'high'] as const).flatMap((name) => {
    const { crf, videoRate, profile, sound } = videoRenditions[name];
    // The buffer comes on top of the rate, so a short video gets a small one.
    const buffer = Math.round(videoRate * Math.min(Math.max(seconds / 25, 0.3), 4));
    return [
      ...split(
        `-map [${name}] -map 0:a:0? -c:v libx264 -preset veryfast -threads 2 -profile:v ${profile}`,
      ),
      ...split(
        `-crf ${crf} -maxrate ${videoRate}k -bufsize ${buffer}k -fpsmax 30 -g 120 -c:a aac -ar 44100 ${sound}`,
      ),
      ...(isHdr ? split('-color_primaries bt709 -color_trc bt709 -colorspace bt709') : []),
      ...toFileArgs(name),
    ];
  });
  const audioArgs = hasSound
    ? [...split('-map 0:a:0 -c:a aac -b:a 32k -ac 1 -ar 24000'), ...toFileArgs('audio')]
    : [];

  async function run(args: string[]): Promise<number> {
    let reached = 0;
    const { succeeded, output } = await runFfmpeg(
      ffmpeg.program,
      [...split('-v error -progress pipe:1'), ...args],
      {
        signal,
        onProgress(done) {
          reached = done;
          if (args.includes('-filter_complex')) onProgress?.(Math.min(done / seconds, 1));
        },
      },
    );
    if (!succeeded) throw new ConversionError(describeFailure(output, folder));
    return reached;
  }

  const reached = await run([
    ...input,
    '-filter_complex',
    `[0:V:0]${filters.join(',')}`,
    ...videoArgs,
    ...audioArgs,
  ]);
  // ffmpeg reports success when a damaged file breaks off.
  if (reached < seconds * 0.95 - 2) {
    throw new ConversionError(
      `Only ${Math.round(reached)} of its ${Math.round(seconds)} seconds could be read. Upload it again.`,
    );
  }
  await run([
    ...toInputArgs(join(folder, outputNames.low), 'mp4'),
    ...split('-vf thumbnail=90 -frames:v 1 -q:v 5 -y'),
    join(folder, outputNames.poster),
  ]);
  return hasSound ? ['low', 'high', 'audio', 'poster'] : ['low', 'high', 'poster'];
}
