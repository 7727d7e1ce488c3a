// For a project with its own `webpack.config.ts`, which exports `(project, mode) => config`.
export { createBaseConfig } from './base-config';
export { buildInto } from './build';
export { loadWebpackConfig } from './config';
export { getIntegrityHash } from './integrity-plugin';
export { manifestPlugin } from './manifest-plugin';
export { federationOptions, createModuleConfig } from './module-config';
export { readProject, type Mode, type Project } from './project';
export { loadModuleDeclaration, withoutHotUpdates } from './routes';
export { mapSharedLibraries } from './shared-libraries';
export { bundleStandaloneScript } from './standalone-script';
