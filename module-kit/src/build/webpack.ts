// For a project with its own `webpack.config.ts`, which exports `(project, mode) => config`.
export { baseConfig } from './base-config';
export { buildInto } from './build';
export { configOf } from './config';
export { integrityOf } from './integrity-plugin';
export { manifestPlugin } from './manifest-plugin';
export { federation, moduleConfig } from './module-config';
export { readProject, type Mode, type Project } from './project';
export { declaredIn, released } from './routes';
export { sharedLibraries } from './sharing';
export { standaloneScript } from './standalone-script';
