// A separate entry point, because a `.reads.ts` runs under Node, which cannot import styles.
import type { ArticleFilters } from '@vetportal/contract/library';
import { findOrder, contentOrders } from '@vetportal/contract/orders';
import type { ListQuery } from '@vetportal/module-kit/reads';

export function toArticleFilters({
  search,
  period,
  sort,
  getFilterValues,
}: ListQuery): ArticleFilters {
  return {
    search,
    show_content_from: period,
    sort: findOrder(contentOrders, sort),
    file_type: getFilterValues('type'),
    file_category: getFilterValues('category'),
    author: getFilterValues('author'),
    file_species: getFilterValues('species'),
  };
}
