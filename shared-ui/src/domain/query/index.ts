export { AskQueryDialog } from './AskQueryDialog';
