// A separate entry point, because a `.reads.ts` runs under Node, which cannot import styles.
import type { ArticleFilters } from '@vetportal/contract/library';
import type { ListQuery } from '@vetportal/module-kit/reads';

export function toArticleFilters({ search, period, getFilterValues }: ListQuery): ArticleFilters {
  return {
    search,
    show_content_from: period,
    file_type: getFilterValues('type'),
    file_category: getFilterValues('category'),
    author: getFilterValues('author'),
    file_species: getFilterValues('species'),
  };
}
