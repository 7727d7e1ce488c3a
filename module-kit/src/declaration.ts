import type { DataDeclaration } from '@vetportal/contract/data';
import type { DialogName } from '@vetportal/contract/host';
import type {
  ManifestExtension,
  ManifestLink,
  ManifestRoute,
  ManifestSlot,
} from '@vetportal/contract/manifest';
import type { Template } from '@vetportal/contract/template';
import type { ComponentType, PropsWithChildren } from 'react';

/** Write it as `() => import('./File')`: the build reads that path, to list what to preload. */
export type ComponentLoader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

type RouteBase = Pick<ManifestRoute, 'path' | 'audience' | 'permission'>;

/** How the build makes a page's template. */
export interface PrerenderOptions extends Pick<Template, 'allowMissing'> {
  /** The names of the query parameters that the page reads. */
  query?: string[];
}

interface PageRoute extends Pick<ManifestRoute, 'heading' | 'preloadSlots' | 'preview'> {
  title: string;
  /** Shows the page before React starts: to visitors, or to vets if it is not for visitors. */
  prerender?: true | PrerenderOptions;
  /** If there is a `File.reads.ts` beside the page, the shell starts the calls in it early. */
  page: ComponentLoader;
}

/** A page, or a redirect, at a path and for some audiences. */
export type ModuleRoute = RouteBase & (PageRoute | { redirect: string });

/** A component in a slot, as `defineExtension` returns it. */
export interface ModuleExtension extends Omit<ManifestExtension, 'preload' | 'reads'> {
  /** If there is a `File.reads.ts` beside it, the shell starts the calls in it early. */
  component: ComponentLoader;
  /** False leaves out the module's `frame`, and so its download. */
  framed?: boolean;
}

/** All that a module offers. The build turns it into the manifest. */
export interface ModuleDeclaration extends DataDeclaration {
  /** Wraps every page, dialog and extension, to provide a theme for example. */
  frame?: ComponentLoader<PropsWithChildren>;
  routes: ModuleRoute[];
  links?: ManifestLink[];
  dialogs?: Partial<Record<DialogName, ComponentLoader>>;
  /** Forbids going back to an earlier release, as when this one corrects a dose. */
  noFallback?: boolean;
  /** The slots that its pages show. */
  slots?: ManifestSlot[];
  extensions?: ModuleExtension[];
}
