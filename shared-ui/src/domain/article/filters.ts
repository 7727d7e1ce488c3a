// A separate entry point, because a `.reads.ts` runs under Node, which cannot import styles.
import type { ArticleFilters } from '@vetportal/contract/library';
import type { ListQuery } from '@vetportal/module-kit/reads';

export function articleFiltersOf({ search, period, chosen }: ListQuery): ArticleFilters {
  return {
    search,
    show_content_from: period,
    file_type: chosen('type'),
    file_category: chosen('category'),
    author: chosen('author'),
    file_species: chosen('species'),
  };
}
