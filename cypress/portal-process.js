import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../server/dist/cli.js', import.meta.url));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The built `vetportal` command, with a port and a data folder of its own. */
export async function portalProcess(settings = {}) {
  const port = settings.PORT ?? (await freePort());
  const dataDir = mkdtempSync(join(tmpdir(), 'vetportal-cypress-'));
  const env = {
    PATH: process.env.PATH,
    LOG_LEVEL: 'warn',
    ...settings,
    PORT: port,
    DATA_DIR: dataDir,
  };
  let child;
  let ended;
  process.once('exit', () => child?.kill('SIGKILL'));

  async function stop() {
    child?.kill();
    await ended;
  }

  return {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    /** Runs `vetportal ...args`, and gives what it has printed once that matches `ready`, or it ends. */
    start(args, ready = /is running at/) {
      child = spawn(process.execPath, [cli, ...args], {
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      ended = once(child, 'close');
      return new Promise((resolve, reject) => {
        let printed = '';
        child.stdout.on('data', (text) => {
          if (ready.test(printed)) process.stdout.write(text);
          else if (ready.test((printed += text))) resolve(printed);
        });
        ended.then(([code]) =>
          code === 0
            ? resolve(printed)
            : reject(new Error(`vetportal ${args[0]} failed.\n${printed}`)),
        );
      });
    },
    stop,
    async close() {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
