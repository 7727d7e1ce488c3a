import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export const maxMemoryMb = 2048;

// Ends ffmpeg when its input closes, as that does however the portal dies. It stays in the portal's
// session, because Linux compares priorities only within one.
const launcher = `ulimit -d ${maxMemoryMb * 1024} 2>/dev/null
exec 3<&0
(read _ <&3; kill -9 $$) >/dev/null 2>&1 &
exec nice -n 10 "$@" </dev/null`;

export interface FfmpegRun {
  succeeded: boolean;
  /** The last part of what it printed. */
  output: string;
}

interface Options {
  signal?: AbortSignal;
  /** Receives the seconds that are done, if the arguments have `-progress pipe:1`. */
  onProgress?: (seconds: number) => void;
}

/** Runs ffmpeg at low priority and under a memory cap. It rejects only if `signal` aborts. */
export async function runFfmpeg(
  program: string,
  args: string[],
  { signal, onProgress }: Options = {},
): Promise<FfmpegRun> {
  const child = spawn('sh', ['-c', launcher, 'sh', program, '-nostdin', '-hide_banner', ...args], {
    signal,
    killSignal: 'SIGKILL',
  });
  let output = '';
  const keep = (line: string) => void (output = `${output}${line}\n`.slice(-100_000));
  createInterface(child.stderr).on('line', keep);
  createInterface(child.stdout).on('line', (line) => {
    const microseconds = /^out_time_us=(\d+)/.exec(line)?.[1];
    if (microseconds) onProgress?.(Number(microseconds) / 1e6);
    else if (!onProgress) keep(line);
  });
  try {
    const [code] = (await once(child, 'close')) as [number | null];
    return { succeeded: code === 0, output };
  } catch (error) {
    if (signal?.aborted) throw error;
    return { succeeded: false, output: String(error) };
  } finally {
    child.stdin.destroy();
  }
}

export interface Ffmpeg {
  program: string;
  /** Debian's build maps HDR colours with `zscale`. Newer builds without it do so with `scale`. */
  hasZscale: boolean;
}

/** Undefined unless `program` is an ffmpeg that can write H.264. */
export async function findFfmpeg(program: string): Promise<Ffmpeg | undefined> {
  const { succeeded, output } = await runFfmpeg(program, ['-version']);
  if (!succeeded || !output.includes('--enable-libx264')) return undefined;
  return { program, hasZscale: output.includes('--enable-libzimg') };
}
