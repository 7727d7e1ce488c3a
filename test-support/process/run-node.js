import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { toTestCommand } from './portal-process.js';

/** Runs one of the repository's scripts, and returns what it printed. */
export async function runNode(script, args, { cwd, settings }) {
  const path = fileURLToPath(new URL(`../../${script}`, import.meta.url));
  // Cypress puts its own TypeScript loader into NODE_OPTIONS.
  const env = { ...process.env, NODE_OPTIONS: '', ...settings };
  const [node, ...nodeArgs] = toTestCommand(path);
  const { stdout } = await promisify(execFile)(node, [...nodeArgs, ...args], { cwd, env });
  return stdout.trim();
}

export const runVetportal = (args, settings) => runNode('server/dist/cli.js', args, { settings });
