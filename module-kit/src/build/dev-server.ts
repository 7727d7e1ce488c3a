import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import {
  getAssetUrl,
  registryElementId,
  renderRegistryScript,
  registryPlaceholder,
  type Manifest,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import { moduleDataPath } from '@vetportal/contract/module-data';
import webpack, { type Compiler } from 'webpack';
import DevServer from 'webpack-dev-server';
import { loadWebpackConfig } from './config';
import { answerDataRequest } from './dev-data';
import { readProject, type Project } from './project';

const proxiedPaths = /^\/(api|assets|files|demo|healthz)\b/;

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
export async function startDevServer(projects: Project[]): Promise<void> {
  const portalUrl = process.env.VETPORTAL_URL ?? 'http://127.0.0.1:4000';
  const port = Number(process.env.PORT ?? 4001);
  const shell = readProject(
    dirname(createRequire(import.meta.url).resolve('@vetportal/shell/package.json')),
  );
  const allProjects = [shell, ...projects.filter(({ name }) => name !== shell.name)];
  const compiler = webpack(
    await Promise.all(allProjects.map((project) => loadWebpackConfig(project, 'development'))),
  );

  async function readBuilds() {
    await new Promise((resolve) => void server.middleware?.waitUntilValid(resolve));
    return Promise.all(
      compiler.compilers.map(async (projectCompiler) => ({
        folder: projectCompiler.context,
        manifest: JSON.parse(await readOutput(projectCompiler, 'manifest.json')) as Manifest,
        compiler: projectCompiler,
      })),
    );
  }

  async function serveData(request: DevServer.Request, response: DevServer.Response) {
    const answer = await answerDataRequest(request, await readBuilds(), portalUrl);
    response
      .status(answer.status)
      .type('json')
      .send(await answer.text());
  }

  async function renderPage(): Promise<string> {
    const [shellBuild, ...modules] = await readBuilds();
    if (!shellBuild) throw new Error('The shell was not built.');
    const releasedEntries = (await fetchRegistry(portalUrl)).filter(
      ({ live, staged }) =>
        !allProjects.some(({ name }) => name === (live ?? staged?.release)?.name),
    );
    // No hashes and no preloads, because the files change with every edit.
    const localEntries = modules.map(({ manifest }) => ({
      live: {
        ...manifest,
        files: {},
        routes: manifest.routes.map(({ preload, ...route }) => route),
        extensions: manifest.extensions?.map(({ preload, ...extension }) => extension),
      },
    }));
    const html = await readOutput(shellBuild.compiler, shellBuild.manifest.entry);
    return html.replace(
      registryPlaceholder,
      () =>
        rendererHook +
        renderRegistryScript({ shell: '', entries: [...releasedEntries, ...localEntries] }),
    );
  }

  const server: DevServer = new DevServer(
    {
      host: '127.0.0.1',
      port,
      static: false,
      client: { overlay: { runtimeErrors: false, warnings: false }, logging: 'warn' },
      devMiddleware: { stats: 'errors-warnings' },
      proxy: [
        {
          context: (path) => proxiedPaths.test(path) && !path.startsWith(moduleDataPath),
          target: portalUrl,
          changeOrigin: true,
        },
      ],
      setupMiddlewares: (middlewares) => [
        ...middlewares,
        (request: DevServer.Request, response: DevServer.Response) => {
          if (request.url.startsWith(moduleDataPath)) {
            serveData(request, response).catch(({ message }: Error) =>
              response.status(502).json({ message }),
            );
            return;
          }
          renderPage().then(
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
      `Hot reload for ${allProjects.map(({ name }) => name).join(', ')} at http://127.0.0.1:${port}`,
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
          new Error(`${getAssetUrl(name, file)} did not build. The terminal says why.`, { cause }),
        );
    });
  });
}

/** Reads the registry that is embedded in the portal's home page. */
async function fetchRegistry(portalUrl: string): Promise<RegistryEntry[]> {
  const response = await fetch(portalUrl).catch((cause: unknown) => {
    throw new Error(
      `No portal answers at ${portalUrl}. Start one with "npm start", or set VETPORTAL_URL.`,
      { cause },
    );
  });
  const json = new RegExp(`id="${registryElementId}">(.*?)</script>`).exec(
    await response.text(),
  )?.[1];
  if (!json) throw new Error(`${portalUrl} is not a Vet Portal.`);
  return JSON.parse(json) as RegistryEntry[];
}
