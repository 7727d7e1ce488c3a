import { isDeepStrictEqual } from 'node:util';
import { findDeclarationFault } from '@vetportal/contract/data-declaration';
import { getContainerName, rescuePath, type Manifest } from '@vetportal/contract/manifest';
import semver from 'semver';
import { AppError, type ErrorKind } from '../../platform/errors';
import { checkExtensions } from './slot-checks';

/** What a manifest is checked against. */
export interface PublishContext {
  shell: Manifest;
  operations: string[];
  /** Every earlier release of the same module. */
  earlierReleases: Manifest[];
  /** Whether the manifest is of a new build, or of a release that the portal already has. */
  isUpload: boolean;
  /** The other modules' releases that will be in use at the same time. */
  otherModules: Manifest[];
}

/** Returns the reason to reject a manifest, if there is one. */
export type Check = (manifest: Manifest, context: PublishContext) => string | undefined;

const checkName: Check = ({ name, version, container }, { shell }) => {
  if (name === shell.name) return 'that name is the shell’s';
  if (!semver.valid(version)) return `${version} is not a version like 1.2.3`;
  return container === getContainerName(name, version)
    ? undefined
    : `its container must be named ${getContainerName(name, version)}`;
};

// Compares container names, because a built-in 1.0.0+abc is still version 1.0.0 to a browser.
const checkVersionUnchanged: Check = (manifest, { earlierReleases }) => {
  const sameVersion = earlierReleases.filter(({ container }) => container === manifest.container);
  // An edited comment changes a source map, but nothing that a browser gets.
  const ignored = { version: '', sourceMaps: {} };
  const unchanged = sameVersion.some((other) =>
    isDeepStrictEqual({ ...other, ...ignored }, { ...manifest, ...ignored }),
  );
  return sameVersion.length === 0 || unchanged
    ? undefined
    : `version ${manifest.version} exists with other bytes. Raise the version`;
};

const checkHostVersion: Check = ({ host }, { shell }) =>
  semver.satisfies(shell.host, host)
    ? undefined
    : `it needs host contract ${host}, but the shell offers ${shell.host}`;

const checkSharedLibraries: Check = ({ shared }, { shell }) => {
  const sharedVersions = new Map(Object.entries(shell.shared));
  const unmet = Object.entries(shared).find(
    ([name, range]) => !semver.satisfies(sharedVersions.get(name) ?? '', range),
  );
  return (
    unmet &&
    `it needs ${unmet[0]} ${unmet[1]}, but the shell shares ${sharedVersions.get(unmet[0]) ?? 'none'}`
  );
};

const checkOperations: Check = (manifest, { operations }) => {
  // A module's own call may name its parameters differently, or leave out the last slash.
  const toRoute = (operation: string) => operation.replace(/:\w+/g, ':').replace(/\/$/, '');
  const served = new Set(operations.map(toRoute));
  const missing = manifest.operations.filter((operation) => !served.has(toRoute(operation)));
  return missing.length > 0 ? `it calls ${missing.join(', ')}, which this server lacks` : undefined;
};

const reservedPaths = ['/api', '/assets', '/files', '/healthz', '/metrics', '/demo', rescuePath];

// A first segment such as `:name` would match every path, including the reserved ones.
const checkReservedPaths: Check = ({ routes }) => {
  const reservedRoute = routes.find(
    ({ path }) =>
      path.startsWith('/:') || reservedPaths.includes(`/${path.split('/')[1]}`.toLowerCase()),
  );
  return reservedRoute && `the path ${reservedRoute.path} is reserved`;
};

const checkRouteConflicts: Check = (manifest, { otherModules, isUpload }) => {
  const getRouteClaims = ({ routes }: Manifest) =>
    routes.flatMap(({ path, audience }) =>
      audience.map((each) => ({
        key: `${path.toLowerCase().replace(/:[\w-]+/g, ':')} ${each}`,
        description: `${path} for ${each}`,
      })),
    );
  for (const neighbour of otherModules) {
    const claimedKeys = new Set(getRouteClaims(neighbour).map(({ key }) => key));
    const clash = getRouteClaims(manifest).find(({ key }) => claimedKeys.has(key));
    if (!clash) continue;
    const advice = isUpload
      ? 'To move it, publish both modules together'
      : `Roll back or remove ${neighbour.name} first`;
    return `${neighbour.name} holds ${clash.description}. ${advice}`;
  }
  return undefined;
};

const checkFileList: Check = ({ entry, routes, extensions = [], files }) => {
  const missing = [
    entry,
    ...routes.flatMap(({ template }) => template ?? []),
    ...[...routes, ...extensions].flatMap(({ preload = [] }) => preload),
  ].find((file) => !Object.hasOwn(files, file));
  return missing && `${missing} is missing from its files`;
};

/** What cannot change once a build has been accepted, or is no reason to refuse a rollback. */
const uploadChecks = [
  checkName,
  findDeclarationFault,
  checkVersionUnchanged,
  checkFileList,
  checkExtensions,
];

/** What depends on the portal and its other modules, and so is checked each time. */
const checks = [
  checkHostVersion,
  checkSharedLibraries,
  checkOperations,
  checkReservedPaths,
  checkRouteConflicts,
];

const conflictChecks = [checkVersionUnchanged, checkRouteConflicts];

export function createPublishError(
  module: string,
  reason: string,
  kind: ErrorKind = 'invalid_input',
): AppError {
  return new AppError(kind, `${module} was not published: ${reason}.`);
}

/** Why a release cannot go live. */
export interface ReleaseProblem {
  module: string;
  reason: string;
  kind: ErrorKind;
}

export function findManifestProblem(
  manifest: Manifest,
  context: PublishContext,
): ReleaseProblem | undefined {
  for (const check of context.isUpload ? [...uploadChecks, ...checks] : checks) {
    const reason = check(manifest, context);
    const isConflict = !context.isUpload || conflictChecks.includes(check);
    if (reason)
      return { module: manifest.name, reason, kind: isConflict ? 'conflict' : 'invalid_input' };
  }
  return undefined;
}
