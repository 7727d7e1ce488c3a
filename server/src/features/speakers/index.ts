import { listSpeakers } from '@vetportal/contract/speakers';
import type { Feature } from '../../platform/feature';
import { loadSpeakerAccounts } from './accounts';

export {
  assignedSpeakersSql,
  declareAssignmentRemoval,
  isAssignedTo,
  saveAssignment,
} from './assignments';
export {
  assertMaySetCountries,
  isContentInScope,
  toContentAccessResponse,
  toOwnership,
  withNewCountries,
} from './content-access';
export { defineAssignmentTable } from './tables';

/** Speakers' assignments, and who may see and change content. Courses and webinars share both. */
export const speakersFeature: Feature = {
  start(api, { db }) {
    api.handle(listSpeakers, () => loadSpeakerAccounts(db), { scope: 'portal' });
  },
};
