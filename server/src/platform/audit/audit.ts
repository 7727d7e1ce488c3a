import type { Clock } from '../clock';
import type { Db } from '../db/database';
import type { Caller } from '../http/access';
import { auditEntries } from './tables';

/**
 * Records in `tx` that `actor` did `action` ("Published course") to `subject` (its title). If the
 * subject names or quotes a vet, pass `vetId`, so that deleting the vet anonymises the entry.
 * `affectedCountries`, which the platform sets on the caller, decides which admins see it.
 */
export type Audit = (
  tx: Db,
  actor: Pick<Caller, 'email' | 'affectedCountries'>,
  action: string,
  subject: string,
  vetId?: number | null,
) => Promise<void>;

export function createAudit(clock: Clock): Audit {
  return async (tx, actor, action, subject, vetId) => {
    const countries = [...(actor.affectedCountries ?? [])];
    await tx
      .insert(auditEntries)
      .values({ at: clock.now(), actor: actor.email, action, subject, vetId, countries });
  };
}
