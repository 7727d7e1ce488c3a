import type { OutsideActivity } from '@vetportal/contract/cpd';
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
