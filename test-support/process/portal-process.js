import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../ports.js';

export const cli = fileURLToPath(new URL('../../server/dist/cli.js', import.meta.url));

/**
 * The command that runs a script in a test.
 * @param {string} script
 * @returns {[string, ...string[]]}
 */
export const toTestCommand = (script) => [
  process.execPath,
  '--require',
  fileURLToPath(new URL('../v8-flags.cjs', import.meta.url)),
  script,
];

/**
 * A process of the built `vetportal` command. It gets a free port and a temporary data folder,
 * unless `settings` name them. Pass `command` to start it some other way.
 * @param {Record<string, string | undefined>} settings
 * @param {[string, ...string[]]} command
 */
export async function createPortalProcess(settings = {}, command = toTestCommand(cli)) {
  const port = settings.PORT ?? String(await freePort());
  const dataDir = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'vetportal-process-'));
  const env = {
    PATH: process.env.PATH,
    LOG_LEVEL: 'warn',
    // Only the tests of conversion want its load.
    FFMPEG_PATH: 'no-ffmpeg',
    ...settings,
    PORT: port,
    DATA_DIR: dataDir,
  };
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let child;
  /** @type {Promise<unknown[]> | undefined} */
  let ended;
  const kill = () => child?.kill('SIGKILL');
  process.once('exit', kill);

  /**
   * Returns the exit code, or null if the signal killed the process.
   * @param {NodeJS.Signals} signal
   */
  async function stop(signal = 'SIGTERM') {
    child?.kill(signal);
    return (await ended)?.[0];
  }

  return {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    pid: () => child?.pid,
    /**
     * Runs `vetportal ...args`, and returns its output once that matches `ready` or it exits.
     * @param {string[]} args
     * @returns {Promise<string>}
     */
    start(args, ready = /is running at/) {
      child = spawn(command[0], [...command.slice(1), ...args], {
        env,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      const { stdout, stderr } = child;
      const closed = (ended = once(child, 'close'));
      return new Promise((resolve, reject) => {
        let printed = '';
        stderr?.on('data', (text) => {
          if (ready.test(printed)) process.stderr.write(text);
          else printed += text;
        });
        stdout?.on('data', (text) => {
          if (ready.test(printed)) process.stdout.write(text);
          else if (ready.test((printed += text))) resolve(printed);
        });
        closed.then(([code]) =>
          code === 0
            ? resolve(printed)
            : reject(new Error(`vetportal ${args[0]} failed.\n${printed}`)),
        );
      });
    },
    stop,
    async close() {
      await stop();
      process.off('exit', kill);
      if (!settings.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
