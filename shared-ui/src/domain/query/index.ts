export { AskQueryDialog } from './AskQueryDialog';
export { QueryTextField } from './QueryTextField';
