export { AskQueryDialog, type QuerySubject } from './AskQueryDialog';
