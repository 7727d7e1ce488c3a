import { isDeepStrictEqual } from 'node:util';
import { containerName, rescuePath, type Manifest } from '@vetportal/contract/manifest';
import semver from 'semver';
import { AppError, type ErrorKind } from '../../platform/errors';

/** What a manifest is checked against. */
export interface Surroundings {
  shell: Manifest;
  operations: string[];
  /** Every earlier release of the same module. */
  earlier: Manifest[];
  /** The other modules' releases that will be in use at the same time. */
  neighbours: Manifest[];
}

/** Returns the reason to reject a manifest, if there is one. */
type Check = (manifest: Manifest, surroundings: Surroundings) => string | undefined;

const isNamedRightly: Check = ({ name, version, container }, { shell }) => {
  if (name === shell.name) return 'that name is the shell’s';
  if (!semver.valid(version)) return `${version} is not a version like 1.2.3`;
  return container === containerName(name, version)
    ? undefined
    : `its container must be named ${containerName(name, version)}`;
};

// Compares container names, because a built-in 1.0.0+abc is still version 1.0.0 to a browser.
const keepsItsVersion: Check = (manifest, { earlier }) => {
  const same = earlier.filter(({ container }) => container === manifest.container);
  const unchanged = same.some((other) =>
    isDeepStrictEqual({ ...other, version: '' }, { ...manifest, version: '' }),
  );
  return same.length === 0 || unchanged
    ? undefined
    : `version ${manifest.version} exists with other bytes. Raise the version`;
};

const suitsTheShell: Check = ({ host }, { shell }) =>
  semver.satisfies(shell.host, host)
    ? undefined
    : `it needs host contract ${host}, but the shell offers ${shell.host}`;

const findsItsLibraries: Check = ({ shared }, { shell }) => {
  const offered = new Map(Object.entries(shell.shared));
  const unmet = Object.entries(shared).find(
    ([name, range]) => !semver.satisfies(offered.get(name) ?? '', range),
  );
  return (
    unmet &&
    `it needs ${unmet[0]} ${unmet[1]}, but the shell shares ${offered.get(unmet[0]) ?? 'none'}`
  );
};

const findsItsOperations: Check = (manifest, { operations }) => {
  const lacking = manifest.operations.filter((operation) => !operations.includes(operation));
  return lacking.length > 0 ? `it calls ${lacking.join(', ')}, which this server lacks` : undefined;
};

const reserved = ['/api', '/assets', '/files', '/healthz', '/metrics', '/demo', rescuePath];

// A first segment such as `:name` would match every path, including the reserved ones.
const avoidsReservedPaths: Check = ({ routes }) => {
  const taken = routes.find(
    ({ path }) =>
      path.startsWith('/:') || reserved.includes(`/${path.split('/')[1]}`.toLowerCase()),
  );
  return taken && `the path ${taken.path} is reserved`;
};

const holdsItsRoutesAlone: Check = (manifest, { neighbours }) => {
  const claimsOf = ({ routes }: Manifest) =>
    routes.flatMap(({ path, audience }) =>
      audience.map((each) => ({
        key: `${path.toLowerCase().replace(/:[\w-]+/g, ':')} ${each}`,
        words: `${path} for ${each}`,
      })),
    );
  for (const neighbour of neighbours) {
    const held = new Set(claimsOf(neighbour).map(({ key }) => key));
    const clash = claimsOf(manifest).find(({ key }) => held.has(key));
    if (clash)
      return `${neighbour.name} holds ${clash.words}. To move it, publish both modules together`;
  }
  return undefined;
};

const listsWhatItLoads: Check = ({ entry, routes, files }) => {
  const missing = [entry, ...routes.flatMap(({ preload = [] }) => preload)].find(
    (file) => !Object.hasOwn(files, file),
  );
  return missing && `${missing} is missing from its files`;
};

const checks = [
  isNamedRightly,
  keepsItsVersion,
  suitsTheShell,
  findsItsLibraries,
  findsItsOperations,
  avoidsReservedPaths,
  holdsItsRoutesAlone,
  listsWhatItLoads,
];

export function refusalOf(
  module: string,
  reason: string,
  kind: ErrorKind = 'invalid_input',
): AppError {
  return new AppError(kind, `${module} was not published: ${reason}.`);
}

export function checkManifest(manifest: Manifest, surroundings: Surroundings): void {
  for (const check of checks) {
    const reason = check(manifest, surroundings);
    const isConflict = check === keepsItsVersion || check === holdsItsRoutesAlone;
    if (reason) throw refusalOf(manifest.name, reason, isConflict ? 'conflict' : 'invalid_input');
  }
}
