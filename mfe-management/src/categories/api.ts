import * as calls from '@vetportal/contract/categories';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withSuccessAlert } from '@vetportal/shared-ui/action';
import type { List } from '@vetportal/shared-ui/list';

export const useCategories = ({ page, search, period }: List) =>
  useAnswer(calls.listCategories, { query: { page }, body: { search, show_user_from: period } });

export const useRenameCategory = () =>
  useAction(calls.renameCategory, withSuccessAlert('Category successfully edited'));

export const useDeleteCategory = () =>
  useAction(calls.deleteCategory, withSuccessAlert('Category successfully deleted'));
