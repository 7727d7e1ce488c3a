export { ImportQuizDialog } from './ImportQuizDialog';
