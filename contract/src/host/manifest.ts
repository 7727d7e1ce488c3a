import type { Audience } from './audience';
import { hostVersion, type DialogName } from './host';

/** A call that a page makes as it opens. The shell makes it first, and keeps the answer for it. */
export interface ManifestRead {
  method: 'GET' | 'POST';
  url: string;
  /** A value of `":name"` stands for the number at that place in the page's path. */
  body?: object;
  /** Sends no token. */
  anonymous?: boolean;
}

/** A path that a module answers, for some audiences. No two modules hold the same pair. */
export interface ManifestRoute {
  /** `:name` matches one segment. */
  path: string;
  audience: readonly Audience[];
  /** The title of the browser's tab. */
  title?: string;
  /** The heading to show until the page has come, where `title` would not do. */
  heading?: string;
  /** Where the shell sends these audiences instead, without loading the module. */
  redirect?: string;
  /** The files that the page needs, so that they can be fetched all at once. */
  preload?: readonly string[];
  /** The data that it needs, likewise. */
  reads?: readonly ManifestRead[];
}

/** A link that the shell shows for a module. */
export interface ManifestLink {
  label: string;
  path: string;
  audience: readonly Audience[];
  /** The top bar, the account menu, or the footer. On a phone the drawer shows all three. */
  place: 'bar' | 'account' | 'footer';
  /** Lower comes first. */
  order: number;
}

/** What a build says about itself, as `manifest.json` in its `dist` folder. */
export interface Manifest {
  /** The version of this format. */
  format: 1;
  kind: 'module' | 'shell';
  name: string;
  version: string;
  /** For a module, the range of the host contract it needs; for the shell, the version it offers. */
  host: string;
  /** Likewise the ranges, or versions, of the shared libraries. */
  shared: Record<string, string>;
  /** The API operations it calls, as `METHOD /path`. */
  operations: string[];
  /** The name of its Module Federation container. */
  container: string;
  /** A module's container script, or the shell's HTML page. */
  entry: string;
  routes: ManifestRoute[];
  links: ManifestLink[];
  dialogs: DialogName[];
  /** Every file with its Subresource Integrity hash. A name never stands for other bytes. */
  files: Record<string, string>;
}

/** As much of a manifest as a browser needs. `files` holds only the entry and the preloads. */
export type Release = Omit<Manifest, 'format' | 'kind' | 'shared' | 'operations'>;

/** The releases of one module that a browser may be given. */
export interface RegistryEntry {
  /** Missing while a new module is only staged. */
  live?: Release;
  /** What to fall back to when the chosen release fails to load. */
  previous?: Release;
  /** Replaces `live` for browsers whose rollout bucket, 0 to 99, is below `percent`. */
  staged?: { release: Release; percent: number };
  /** This browser has asked, by `trialCookie`, for the release that is given as `live`. */
  onTrial?: boolean;
}

/** All that is released. */
export interface Registry {
  /** The shell's version. Only a page load brings another. */
  shell: string;
  entries: RegistryEntry[];
}

/** The id of the JSON script element in which the page carries its list of `RegistryEntry`. */
export const registryElementId = 'registry';

/** That element. A script's text knows no entities, only its end tag, so `<` is escaped as JSON. */
export function registryMarkup({ shell, entries }: Registry): string {
  const json = JSON.stringify(entries).replaceAll('<', '\\u003c');
  return `<script type="application/json" data-shell="${shell}" id="${registryElementId}">${json}</script>`;
}

/** The place in the shell's HTML where the server puts that element and the preload hints. */
export const registrySlot = '<!-- registry -->';

/** A cookie holding `audience.bucket`. It picks preload hints, and grants nothing. */
export const hintCookie = 'vp_hint';

/** A cookie holding `name@version` for each release to try in this browser, separated by `|`. */
export const trialCookie = 'vp_try';

/** The shell's own page for rolling back, which needs no module. */
export const rescuePath = '/rescue';

/** The Module Federation scope in which the shell provides the shared libraries. */
export const shareScope = `host-v${parseInt(hostVersion)}`;

/** Holds the version, so that two releases of one module can load in the same page. */
export function containerName(moduleName: string, version: string): string {
  return `${moduleName}_${version}`.replace(/\W/g, '_');
}

/** Where a released file is served. */
export function assetUrl(moduleName: string, file: string): string {
  return `/assets/${moduleName}/${file}`;
}

/** The releases of a module for this bucket: the one to use, then those to fall back to. */
export function releasesFor({ live, previous, staged }: RegistryEntry, bucket: number): Release[] {
  const first = staged && bucket < staged.percent ? staged.release : undefined;
  return [first, live, previous].filter((release) => release !== undefined);
}

/** The release to use of each module. */
export function chooseReleases(entries: readonly RegistryEntry[], bucket: number): Release[] {
  return entries.flatMap((entry) => releasesFor(entry, bucket).slice(0, 1));
}

/** The routes whose path fits `pathname`, for any audience. Fixed segments beat `:name` ones. */
export function matchRoutes(
  releases: readonly Release[],
  pathname: string,
): { release: Release; route: ManifestRoute }[] {
  const wanted = segments(pathname);
  const variables = (route: ManifestRoute) => route.path.split(':').length;
  return releases
    .flatMap((release) => release.routes.map((route) => ({ release, route })))
    .filter(({ route }) => {
      const parts = segments(route.path);
      return (
        parts.length === wanted.length &&
        parts.every((part, index) => part.startsWith(':') || part === wanted[index])
      );
    })
    .sort((a, b) => variables(a.route) - variables(b.route));
}

function segments(path: string): string[] {
  return path.toLowerCase().replace(/\/+$/, '').split('/');
}

/** The attributes of a `<link rel="preload">` for each file that a route needs. */
export function preloadsOf(
  release: Release,
  route: ManifestRoute,
): { href: string; as: 'script' | 'style'; integrity: string }[] {
  return (route.preload ?? []).map((file) => ({
    href: assetUrl(release.name, file),
    as: file.endsWith('.css') ? 'style' : 'script',
    integrity: release.files[file] ?? '',
  }));
}

/** Whether a released file is worth compressing. A build may put its Brotli form beside it, as `.br`. */
export function isCompressible(file: string): boolean {
  return /\.(m?js|css|svg|wasm)$/.test(file);
}
