import type { Feature } from '../../platform/feature';
import { listEvaluatedActivities } from './evaluators';

export { hasEvaluated, hasEvaluatedSql } from './evaluators';
export { releaseLastAnswers } from './release-answers';
export {
  evaluationThanks,
  loadEvaluationForm,
  saveEvaluation,
  type EvaluatedActivity,
} from './save-evaluation';
export { loadEvaluationSummary } from './summary';

/** Vets' anonymous evaluations of courses and webinars. */
export const evaluationsFeature: Feature = {
  start() {
    // Courses and webinars serve the calls, because they know who may evaluate.
  },
  personalData: async (db, accountId) => ({
    'Evaluations sent': await listEvaluatedActivities(db, accountId),
  }),
};
