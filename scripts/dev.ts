// Serves the demo from source, behind a hot-reloading shell and modules.
// Arguments name the modules to reload; the rest are served as last built.
import { join } from 'node:path';
import { freePort } from '@vetportal/test-support/ports.js';
import { main, root, run } from '@vetportal/test-support/run';
import { moduleFolders } from '@vetportal/test-support/packages';

await main(async () => {
  const requestedModules = process.argv.slice(2);
  const modules = requestedModules.length > 0 ? requestedModules : moduleFolders;
  const port = process.env.PORT ?? '4000';
  const apiPort = String(await freePort());

  const stop = new AbortController();
  const { signal } = stop;
  process.once('SIGTERM', () => stop.abort());
  const servers = [
    run('tsx', ['watch', '--clear-screen=false', join(root, 'server/src/cli.ts'), 'demo'], {
      signal,
      env: { ...process.env, PORT: apiPort, PUBLIC_URL: `http://127.0.0.1:${port}` },
    }),
    run('module-kit', ['dev', ...modules], {
      signal,
      env: { ...process.env, PORT: port, VETPORTAL_URL: `http://127.0.0.1:${apiPort}` },
    }),
  ];
  await Promise.race(servers).finally(() => stop.abort());
});
