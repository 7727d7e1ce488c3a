import type { SavedItem } from '@vetportal/contract/offline';
import { formatBytes } from '../../primitives/format/text';

/** An item's state in a few words. It starts with "Saved" only when all that is unlocked is there. */
export function describeSavedItem({ status, extent, bytes, savedBytes }: SavedItem): string {
  const percent = bytes ? Math.min(99, Math.floor((savedBytes * 100) / bytes)) : 0;
  return {
    saved: extent ? `Saved: ${extent}` : 'Saved',
    saving: `Saving: ${percent}%`,
    paused: `Paused at ${percent}%`,
    asking: `Save ${formatBytes(bytes - savedBytes)} more`,
    failed: 'Not saved: try again',
  }[status];
}
