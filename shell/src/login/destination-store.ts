import { create } from 'zustand';

interface DestinationStore {
  accountId?: number;
  /** The page that this vet asked for before they were approved. */
  path?: string;
  isUsed?: boolean;
}

/** Not persisted, so a device that is opened later does not go to a destination that was used. */
export const useDestinationStore = create<DestinationStore>()(() => ({}));

/**
 * Takes the destination that the server reports. If another device has just used it, this one still
 * remembers it, so that a waiting page that is open goes there too.
 */
export function noteDestination(accountId: number, path: string | null): void {
  const known = useDestinationStore.getState();
  if (path && !(known.accountId === accountId && known.isUsed))
    useDestinationStore.setState({ accountId, path }, true);
}
