// For a project with its own `webpack.config.ts`, whose default export is `(project, mode) => config`.
export { baseConfig } from './base-config';
export { integrityOf } from './integrity-plugin';
export { manifestPlugin } from './manifest-plugin';
export { federation, moduleConfig, released } from './module-config';
export type { Mode, Project } from './project';
export { sharedLibraries } from './sharing';
