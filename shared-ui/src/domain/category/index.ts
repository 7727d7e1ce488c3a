export { CategoryDialog, NewCategoryDialog } from './CategoryDialog';
export { CategoryField } from './CategoryField';
