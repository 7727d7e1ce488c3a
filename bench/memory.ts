import { readFile } from 'node:fs/promises';

/** A process's resident memory, now or at its peak, as Linux reports it. */
export async function readMemoryMb(
  pid: number | undefined,
  measure: 'VmRSS' | 'VmHWM',
): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
}
