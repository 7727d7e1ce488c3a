import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { auditEntries } from './tables';

/**
 * Records in `tx` that `actor` did `action` ("Published course") to `subject` (its title). If the
 * subject names or quotes a vet, pass `vetId`, so that deleting the vet anonymises the entry.
 */
export type Audit = (
  tx: Db,
  actor: { email: string },
  action: string,
  subject: string,
  vetId?: number | null,
) => Promise<void>;

export function createAudit(clock: Clock): Audit {
  return async (tx, actor, action, subject, vetId) => {
    await tx
      .insert(auditEntries)
      .values({ at: clock.now(), actor: actor.email, action, subject, vetId });
  };
}
