import { autoRollbackThreshold } from '@vetportal/contract/releases';

/** How many approved accounts have used a release, and for how many of them it has failed. */
export interface FailureShare {
  users: number;
  failed: number;
}

/** Whether a staged release has failed for enough accounts, and for a larger share than `live`. */
export function shouldRollBack(staged: FailureShare, live: FailureShare): boolean {
  if (staged.failed < autoRollbackThreshold) return false;
  // The shares are cross-multiplied, so that equal ones are exactly equal.
  return live.failed === 0 || staged.failed * live.users > live.failed * staged.users;
}
