import type { Audience } from './audience';
import type { DataDeclaration } from './data';
import { hostVersion, type DialogName, type SlotId } from './host';
import type { Permission } from './permissions';
import { escapeJsonScript } from './escape';

/** A call that a page makes on opening. The shell starts it early and caches the response. */
export interface ManifestRead {
  method: 'GET' | 'POST';
  url: string;
  /** A value of `":name"` is replaced by the number in that parameter of the page's path. */
  body?: object;
  /** Sends no token. */
  anonymous?: boolean;
}

/** A module's route for some audiences. No two modules may claim the same path and audience. */
export interface ManifestRoute {
  /** `:name` matches one segment. */
  path: string;
  audience: readonly Audience[];
  /** What an admin needs to open it. Other audiences are not affected. */
  permission?: Permission;
  /** The title of the browser's tab. */
  title?: string;
  /** The heading to show while the page loads, if it differs from `title`. */
  heading?: string;
  /** Where the shell sends these audiences instead, without loading the module. */
  redirect?: string;
  /** The files that the page needs, so that they can be fetched in parallel. */
  preload?: readonly string[];
  /** The page's first calls, so that its data is fetched in parallel with its files. */
  reads?: readonly ManifestRead[];
  /** The slots that it shows on opening. Their extensions' files and calls start with its own. */
  preloadSlots?: readonly SlotId[];
  /** The file with its `Template`, from which the page is shown before React starts. */
  template?: string;
  /**
   * A visitor's preview of a page that needs a login. It exists only while public pages are on, and
   * a login or sign-up that starts from it leads back to it.
   */
  preview?: boolean;
}

/** A slot that a module shows. */
export interface ManifestSlot extends SlotId {
  /** Its extensions must have a `label`, as for a tab. */
  labelled?: boolean;
  /** Users miss something while it is empty, so the portal warns of that. */
  required?: boolean;
}

/** A component that a module puts into a slot. */
export interface ManifestExtension extends Pick<ManifestRoute, 'permission' | 'preload' | 'reads'> {
  /** Unique within the module. */
  name: string;
  slot: string;
  /** The version of the slot's parameters that it was written for. */
  slotVersion: number;
  audience: readonly Audience[];
  /** Lower comes first. */
  order: number;
  label?: string;
  /** The height of a card, in pixels. */
  height?: number;
}

/** A link that the shell shows for a module. */
export interface ManifestLink {
  label: string;
  path: string;
  audience: readonly Audience[];
  /** What an admin needs to see it. Other audiences are not affected. */
  permission?: Permission;
  /** Hides it from an admin who logs in by single sign-on, and so has no password. */
  needsPassword?: boolean;
  /**
   * The top bar, the account menu, or the footer. On a phone the drawer shows all three. The first
   * `search` link becomes the bar's search box, which opens its path with `?q=`.
   */
  place: 'bar' | 'account' | 'footer' | 'search';
  /** Lower comes first. */
  order: number;
}

/** The description of a build, written to `manifest.json` in its `dist` folder. */
export interface Manifest extends DataDeclaration {
  /** The version of this format. */
  format: 1;
  kind: 'module' | 'shell';
  name: string;
  version: string;
  /** The host contract's version: the range a module needs, or the version the shell offers. */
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
  slots?: ManifestSlot[];
  extensions?: ManifestExtension[];
  /** Every file with its Subresource Integrity hash. A file name's content never changes. */
  files: Record<string, string>;
  /** Forbids going back to an earlier release, as when this one corrects a dose. */
  noFallback?: boolean;
  /** For each script that has a source map, the hash of that map. No map is ever served. */
  sourceMaps?: Record<string, string>;
}

/** The part of a manifest that a browser needs. `files` lists only the entry and the preloads. */
export type Release = Omit<
  Manifest,
  'format' | 'kind' | 'shared' | 'operations' | 'sourceMaps' | 'slots' | keyof DataDeclaration
>;

/** The releases of one module that a browser may be given. */
export interface RegistryEntry {
  /** Missing while a new module is only staged. */
  live?: Release;
  /** What to fall back to when the chosen release fails to load. */
  previous?: Release;
  /** Replaces `live` for browsers whose rollout bucket, 0 to 99, is below `percent`. */
  staged?: { release: Release; percent: number };
  /** `live` is a release that this browser asked to try, through `trialCookie`. */
  onTrial?: boolean;
}

/** The current releases of the shell and of every module. */
export interface Registry {
  /** The shell's version. Switching to another takes a full page load. */
  shell: string;
  entries: RegistryEntry[];
}

/** The id of the JSON script element that embeds the list of `RegistryEntry` in the page. */
export const registryElementId = 'registry';

/** Renders that element. HTML entities do not work in a script, so `<` gets a JSON escape. */
export function renderRegistryScript({ shell, entries }: Registry): string {
  const json = escapeJsonScript(JSON.stringify(entries));
  return `<script type="application/json" data-shell="${shell}" id="${registryElementId}">${json}</script>`;
}

/** The placeholder in the shell's HTML for the registry element and the preload hints. */
export const registryPlaceholder = '<!-- registry -->';

/**
 * A cookie containing `audience.bucket`. It selects a page's preload hints and a visitor's HTML, and
 * grants no access. It must stay `SameSite`, since the login form takes it as proof of its origin.
 */
export const preloadHintCookie = 'vp_hint';

/** A cookie listing `name@version` for each release to try in this browser, separated by `|`. */
export const trialCookie = 'vp_try';

/** The shell's own page for rolling back, which needs no module. */
export const rescuePath = '/rescue';

/** The Module Federation scope in which the shell provides the shared libraries. */
export const shareScope = `host-v${parseInt(hostVersion)}`;

/** A Module Federation container's name. It includes the version, so two releases can coexist. */
export function getContainerName(moduleName: string, version: string): string {
  return `${moduleName}_${version}`.replace(/\W/g, '_');
}

/** Where a released file is served. */
export function getAssetUrl(moduleName: string, file: string): string {
  return `/assets/${moduleName}/${file}`;
}

/** The name of a script's source map in a build's folder. */
export function getSourceMapName(script: string): string {
  return `${script}.map`;
}

/** A module's releases for a rollout bucket: the one to use, then its allowed fallbacks. */
export function getReleaseCandidates(
  { live, previous, staged }: RegistryEntry,
  bucket: number,
): Release[] {
  const stagedRelease = staged && bucket < staged.percent ? staged.release : undefined;
  const candidates = [stagedRelease, live, previous].filter((release) => release !== undefined);
  const last = candidates.findIndex(({ noFallback }) => noFallback);
  return last < 0 ? candidates : candidates.slice(0, last + 1);
}

/** The release to use of each module. */
export function chooseReleases(entries: readonly RegistryEntry[], bucket: number): Release[] {
  return entries.flatMap((entry) => getReleaseCandidates(entry, bucket).slice(0, 1));
}

/** The releases as a portal offers them: without their previews, unless public pages are on. */
export function applyPublicPages(releases: Release[], publicPages: boolean): Release[] {
  return releases.map((release) =>
    publicPages
      ? release
      : { ...release, routes: release.routes.filter(({ preview }) => !preview) },
  );
}

/** The routes that match `pathname`, for any audience. Fixed segments rank above `:name` ones. */
export function matchRoutes(
  releases: readonly Release[],
  pathname: string,
): { release: Release; route: ManifestRoute }[] {
  const pathSegments = splitPath(pathname);
  const countParams = (route: ManifestRoute) => route.path.split(':').length;
  return releases
    .flatMap((release) => release.routes.map((route) => ({ release, route })))
    .filter(({ route }) => {
      const parts = splitPath(route.path);
      return (
        parts.length === pathSegments.length &&
        parts.every((part, index) => part.startsWith(':') || part === pathSegments[index])
      );
    })
    .sort((a, b) => countParams(a.route) - countParams(b.route));
}

function splitPath(path: string): string[] {
  return path.toLowerCase().replace(/\/+$/, '').split('/');
}

/** The attributes of a `<link rel="preload">` for each file that a route or an extension needs. */
export function getPreloadLinks(
  release: Release,
  route: Pick<ManifestRoute, 'preload'>,
): { href: string; as: 'script' | 'style'; integrity: string }[] {
  return (route.preload ?? []).map((file) => ({
    href: getAssetUrl(release.name, file),
    as: file.endsWith('.css') ? 'style' : 'script',
    integrity: release.files[file] ?? '',
  }));
}

/** Whether a released file is worth compressing. A build may add a Brotli copy, as `.br`. */
export function isCompressible(file: string): boolean {
  return /\.(m?js|css|svg|wasm)$/.test(file);
}
