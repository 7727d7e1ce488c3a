import { useLoginStore } from '../login/login-store';

/** The account for which this device may keep data: an approved vet's, and never an admin's. */
export function getOfflineAccountId(): number | undefined {
  const { holder } = useLoginStore.getState();
  return holder?.audience === 'vet' ? holder.account.id : undefined;
}
