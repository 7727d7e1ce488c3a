// Builds the next release of mfe-queries, in which one page has changed, and prints its folder. It
// builds in the module's own folder, as its team would, because webpack's ids depend on paths.
import { join } from 'node:path';
import { getContainerName } from '@vetportal/contract/manifest';
import { buildInto, createModuleConfig, readProject } from '@vetportal/module-kit/webpack';
import { root } from '@vetportal/test-support/run';

const project = readProject(join(root, 'mfe-queries'));
// A published version is immutable, so each run needs a new one.
const version = project.version.replace(/\d+$/, String(Math.floor(Date.now() / 1000)));
const container = getContainerName(project.name, version);

const config = createModuleConfig({ ...project, version, container }, 'production');
const page = join(project.folder, 'src', 'vet-queries', 'VetQueriesPage.tsx');
config.plugins?.push((compiler) => {
  compiler.hooks.compilation.tap('edit', (compilation) => {
    const { processResult } = compiler.webpack.NormalModule.getCompilationHooks(compilation);
    processResult.tap('edit', (result, { resource }) => {
      if (resource === page)
        result[0] = `${result[0].toString()}\ndocument.documentElement.dataset.edited = 'yes';`;
      return result;
    });
  });
});
const dist = join(project.folder, '.cache', 'next-release');
await buildInto(dist, config);
console.log(dist);
