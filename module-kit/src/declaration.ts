import type { DialogName } from '@vetportal/contract/host';
import type { ManifestLink, ManifestRoute } from '@vetportal/contract/manifest';
import type { ComponentType, PropsWithChildren } from 'react';

/** Write it as `() => import('./File')`: the build reads that path, to list what to preload. */
export type Lazy<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

type Address = Pick<ManifestRoute, 'path' | 'audience'>;

interface Page extends Pick<ManifestRoute, 'heading'> {
  title: string;
  /** If there is a `File.reads.ts` beside the page, the shell starts the calls in it early. */
  page: Lazy;
}

/** A page, or a redirect, at a path and for some audiences. */
export type ModuleRoute = Address & (Page | { redirect: string });

/** All that a module offers. The build turns it into the manifest. */
export interface ModuleDeclaration {
  /** Wraps every page and dialog, to provide a theme for example. */
  frame?: Lazy<PropsWithChildren>;
  routes: ModuleRoute[];
  links?: ManifestLink[];
  dialogs?: Partial<Record<DialogName, Lazy>>;
}
