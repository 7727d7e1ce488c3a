import type { DialogName } from '@vetportal/contract/host';
import type { ManifestLink, ManifestRoute } from '@vetportal/contract/manifest';
import type { ComponentType, PropsWithChildren } from 'react';

/** Write it as `() => import('./File')`: the build reads that path, to list what to preload. */
export type ComponentLoader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

type RouteBase = Pick<ManifestRoute, 'path' | 'audience' | 'permission'>;

interface PageRoute extends Pick<ManifestRoute, 'heading'> {
  title: string;
  /** If there is a `File.reads.ts` beside the page, the shell starts the calls in it early. */
  page: ComponentLoader;
}

/** A page, or a redirect, at a path and for some audiences. */
export type ModuleRoute = RouteBase & (PageRoute | { redirect: string });

/** All that a module offers. The build turns it into the manifest. */
export interface ModuleDeclaration {
  /** Wraps every page and dialog, to provide a theme for example. */
  frame?: ComponentLoader<PropsWithChildren>;
  routes: ModuleRoute[];
  links?: ManifestLink[];
  dialogs?: Partial<Record<DialogName, ComponentLoader>>;
}
