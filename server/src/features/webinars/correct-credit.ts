import type { Validated } from '@vetportal/contract/call';
import {
  certificatesIssuedMessage,
  type correctWebinarCredit,
} from '@vetportal/contract/webinars-admin';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { correctCreditIfUnissued, describeCreditChange } from '../certificates';
import { lockForEdit } from './find-webinar';
import { webinars } from './tables';

export async function correctCredit(
  tx: Db,
  { clock, audit }: Platform,
  admin: Caller,
  form: Validated<typeof correctWebinarCredit, 'body'>,
): Promise<void> {
  const { webinar_id: id, credit, accreditation_number: accreditationNumber } = form;
  const saved = await lockForEdit(tx, id, form.revision);
  const details = { credit, accreditationNumber };
  const change = describeCreditChange(saved, details);
  if (!change) return;
  if (!(await correctCreditIfUnissued(tx, { kind: 'webinar', id }, details, clock.now())))
    throw new ConflictError(certificatesIssuedMessage, { code: 'certificates_issued' });
  await tx.update(webinars).set(details).where(eq(webinars.id, id));
  await audit(tx, admin, 'Corrected webinar credit', `${saved.title} (${change})`);
}
