import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/library';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { toArticleFilters } from '@vetportal/shared-ui/article-filters';

export const toArticleListInput = (list: ListQuery): Input<typeof calls.listAdminArticles> => ({
  query: { page: list.page },
  body: toArticleFilters(list),
});

export default () => [
  read(calls.listAdminArticles, toArticleListInput(unfilteredList)),
  read(calls.adminArticleMenus),
];
