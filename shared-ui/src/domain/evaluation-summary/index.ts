export { EvaluationsPanel } from './EvaluationsPanel';
export { EvaluationSummaryView } from './EvaluationSummaryView';
