import type { Feature } from '../../../platform/feature';
import type { Platform } from '../../../platform/platform';

/** What a change to an admin needs. `vetportal admin add` has no running portal, and gives only this. */
export interface AdminChangeContext {
  platform: Pick<Platform, 'audit' | 'settings'>;
  features: readonly Feature[];
  /** A master admin or, without an id, the command line. */
  actor: { id?: number; email: string };
}
