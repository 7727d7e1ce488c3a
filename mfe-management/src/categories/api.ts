import * as calls from '@vetportal/contract/categories';
import { useAction, useAnswer } from '@vetportal/module-kit';
import type { List } from '@vetportal/shared-ui/list';

const inDialog = { seconds: 5, inlineFailure: true };

export const useCategories = ({ page, search, period }: List) =>
  useAnswer(calls.listCategories, { query: { page }, body: { search, show_user_from: period } });

export const useCreateCategory = () =>
  useAction(calls.createCategory, { ...inDialog, success: 'Category successfully created' });

export const useRenameCategory = () =>
  useAction(calls.renameCategory, { ...inDialog, success: 'Category successfully edited' });

export const useDeleteCategory = () =>
  useAction(calls.deleteCategory, { ...inDialog, success: 'Category successfully deleted' });
