// `tsc` fails here when a change to the contract could break a module that is already released.
// Such a change needs a new major `hostVersion`, and a shell that still serves the old one.
import type { ParcelProps } from '../src/host/host';
import type { Manifest } from '../src/host/manifest';
import type * as releasedHost from './host';
import type * as releasedManifest from './manifest';

type AssertAssignable<Given extends Expected, Expected> = Given;

export type ShellIsCompatible = AssertAssignable<ParcelProps, releasedHost.ParcelProps>;

export type ManifestIsCompatible = AssertAssignable<releasedManifest.Manifest, Manifest>;
