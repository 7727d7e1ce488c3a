import type { CpdRecord, OutsideActivity } from '@vetportal/contract/cpd';
import type { ImportedCredit } from '../imports';
import type { DeclaredActivity } from './record';

export function toOutsideActivityResponse(
  activity: DeclaredActivity,
): Omit<OutsideActivity, 'sas_evidence'> {
  const { id, title, provider, kind, doneOn, credit, reflection, evidenceName } = activity;
  return {
    activity_id: id,
    title,
    provider,
    kind,
    date: doneOn,
    credit,
    reflection,
    evidence_name: evidenceName,
  };
}

export function toImportedCreditResponse(
  imported: ImportedCredit,
): CpdRecord['imported_credits'][number] {
  const { title, provider, earnedOn, credit } = imported;
  return { title, provider, date: earnedOn, credit };
}
