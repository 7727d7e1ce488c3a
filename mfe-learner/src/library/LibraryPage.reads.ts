import type { Input } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/library';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { toArticleFilters } from '@vetportal/shared-ui/article-filters';

export const toArticleListInput = (list: ListQuery): Input<typeof calls.listVetArticles> => ({
  query: { page: list.page },
  body: { ...toArticleFilters(list), bookmarked: list.getFilterValues('bookmarked').length > 0 },
});

export default () => [
  read(calls.listVetArticles, toArticleListInput(unfilteredList)),
  read(calls.vetArticleMenus),
];
