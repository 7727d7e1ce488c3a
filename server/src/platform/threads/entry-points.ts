import { basename } from 'node:path';

// The build makes the supervisor and each `*.thread.ts` an entry point beside this code.
const isBundled = !import.meta.url.endsWith('.ts');
const resolveSibling = (name: string) => new URL(name, import.meta.url).href;

export const supervisorUrl = resolveSibling('supervisor.js');
export const runnerUrl = resolveSibling(isBundled ? 'runner.thread.js' : 'from-source.js');

/** Where a thread finds the `*.thread.ts` module whose source is at `source`. */
export const getThreadModuleUrl = (source: URL): string =>
  isBundled ? resolveSibling(`${basename(source.pathname, '.ts')}.js`) : source.href;
