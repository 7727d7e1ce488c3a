import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');

/** Runs a program to completion, and rejects if it fails. With `quiet`, returns its output. */
export async function run(
  program: string,
  args: string[],
  { quiet = false, ...options }: SpawnOptions & { quiet?: boolean } = {},
): Promise<string> {
  const child = spawn(program, args, {
    cwd: root,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    // On Windows, npm and the tools it installs are batch files.
    shell: process.platform === 'win32',
    ...options,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (text: Buffer) => (output += text.toString()));
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0) throw new Error(`${output}\n"${[program, ...args].join(' ')}" failed.`.trim());
  return output;
}

/** Runs a script's body. If it throws, prints the message and sets the exit code to 1. */
export async function main(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

/** The path of a program that is on the PATH, or else in one of `folders`. */
export function findProgram(name: string, folders: string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}
