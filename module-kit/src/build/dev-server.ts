import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import {
  assetUrl,
  registryElementId,
  registryMarkup,
  registrySlot,
  type Manifest,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import webpack, { type Compiler } from 'webpack';
import DevServer from 'webpack-dev-server';
import { configOf } from './config';
import { readProject, type Project } from './project';

const portalsOwn = /^\/(api|assets|files|demo|healthz)\b/;

// A module's copy of React Refresh starts after the shell's React, and finds it only through a hook
// that remembers renderers. React's developer tools install such a hook; React Refresh does not.
const rendererHook = `<script>window.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(),
  supportsFiber: true,
  inject(renderer) { return this.renderers.set(this.renderers.size + 1, renderer).size; },
  onScheduleFiberRoot() {},
  onCommitFiberRoot() {},
  onCommitFiberUnmount() {},
};</script>`;

/**
 * Serves `projects` with hot reload, and proxies all else to the portal at VETPORTAL_URL. The
 * shell is always built too: a module's development build needs the development build of React.
 */
export async function serveForDevelopment(projects: Project[]): Promise<void> {
  const portal = process.env.VETPORTAL_URL ?? 'http://127.0.0.1:4000';
  const port = Number(process.env.PORT ?? 4001);
  const shell = readProject(
    dirname(createRequire(import.meta.url).resolve('@vetportal/shell/package.json')),
  );
  const all = [shell, ...projects.filter(({ name }) => name !== shell.name)];
  const compiler = webpack(
    await Promise.all(all.map((project) => configOf(project, 'development'))),
  );

  async function page(): Promise<string> {
    await new Promise((resolve) => void server.middleware?.waitUntilValid(resolve));
    const [shellBuild, ...modules] = await Promise.all(
      compiler.compilers.map(async (each) => ({
        manifest: JSON.parse(await readOutput(each, 'manifest.json')) as Manifest,
        compiler: each,
      })),
    );
    if (!shellBuild) throw new Error('The shell was not built.');
    const others = (await releasedAt(portal)).filter(
      ({ live, staged }) => !all.some(({ name }) => name === (live ?? staged?.release)?.name),
    );
    // No hashes and no preloads, because the files change with every edit.
    const local = modules.map(({ manifest }) => ({
      live: {
        ...manifest,
        files: {},
        routes: manifest.routes.map(({ preload, ...route }) => route),
      },
    }));
    const html = await readOutput(shellBuild.compiler, shellBuild.manifest.entry);
    return html.replace(
      registrySlot,
      () => rendererHook + registryMarkup({ shell: '', entries: [...others, ...local] }),
    );
  }

  const server: DevServer = new DevServer(
    {
      host: '127.0.0.1',
      port,
      static: false,
      client: { overlay: { runtimeErrors: false, warnings: false }, logging: 'warn' },
      devMiddleware: { stats: 'errors-warnings' },
      proxy: [{ context: (path) => portalsOwn.test(path), target: portal, changeOrigin: true }],
      setupMiddlewares: (middlewares) => [
        ...middlewares,
        (_request: DevServer.Request, response: DevServer.Response) => {
          page().then(
            (html) => response.type('html').send(html),
            (error: Error) => response.status(502).type('text').send(error.message),
          );
        },
      ],
    },
    compiler,
  );
  await server.start();
  server.middleware?.waitUntilValid(() => {
    console.log(
      `Hot reload for ${all.map(({ name }) => name).join(', ')} at http://127.0.0.1:${port}`,
    );
  });
}

function readOutput(
  { name = '', outputFileSystem, outputPath }: Compiler,
  file: string,
): Promise<string> {
  return new Promise((resolve, reject) => {
    outputFileSystem?.readFile(join(outputPath, file), (cause, content) => {
      if (content) resolve(content.toString());
      else
        reject(
          new Error(`${assetUrl(name, file)} did not build. The terminal says why.`, { cause }),
        );
    });
  });
}

/** Reads the registry that is embedded in the portal's home page. */
async function releasedAt(portal: string): Promise<RegistryEntry[]> {
  const response = await fetch(portal).catch((cause: unknown) => {
    throw new Error(
      `No portal answers at ${portal}. Start one with "npm start", or set VETPORTAL_URL.`,
      { cause },
    );
  });
  const json = new RegExp(`id="${registryElementId}">(.*?)</script>`).exec(
    await response.text(),
  )?.[1];
  if (!json) throw new Error(`${portal} is not a Vet Portal.`);
  return JSON.parse(json) as RegistryEntry[];
}
