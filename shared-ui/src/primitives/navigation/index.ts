export { readId } from './ids';
export { discardQuestion, leavesView, unsavedQuestion } from './leaving';
