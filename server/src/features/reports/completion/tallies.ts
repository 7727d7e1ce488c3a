import { declareTalliedTable, declareTallyKind } from '../../../platform/tallies/declarations';
import { waitingCertificates } from '../../certificates';

/** Certificates that wait, with the same key as `completionTally`. */
export const waitingTally = declareTallyKind('waiting-certificates');

export const waitingTallySql = declareTalliedTable(waitingCertificates, {
  countedColumns: ['kind', 'activity_id', 'country', 'earned_on'],
  entries: `
    SELECT '${waitingTally}', concat_ws(' ', it.kind, it.activity_id, it.country), to_char(it.earned_on, 'YYYY-MM-DD'), 0, 0`,
});
