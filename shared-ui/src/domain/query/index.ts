export { AskQueryDialog, type QuerySubject } from './AskQueryDialog';
export { QueryTextField } from './QueryTextField';
