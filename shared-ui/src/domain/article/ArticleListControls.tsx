import type { ArticleDropdowns } from '@vetportal/contract/library';
import type { ApiQuery } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import type { Filter } from '../../primitives/list/FilterFields';
import { ListControls } from '../../primitives/list/ListControls';
import type { List } from '../../primitives/list/use-list';

interface Props {
  list: List;
  menus: ApiQuery<ArticleDropdowns>;
  moreFilters?: Filter[];
}

const getValues = (options?: { value: string }[]) => options?.map(({ value }) => value);

/** The library's search and filters. `toArticleFilters` turns their values into a request body. */
export function ArticleListControls({ list, menus, moreFilters = [] }: Props): ReactNode {
  const categories = menus.data?.file_category.map((each) => each.category_name);
  return (
    <ListControls
      list={list}
      searchPlaceholder="Search articles..."
      periodLabel="Show content from"
      menus={menus}
      filters={[
        { name: 'type', label: 'Content Type', options: getValues(menus.data?.file_content_type) },
        { name: 'category', label: 'Category', options: categories },
        { name: 'author', label: 'Author', options: getValues(menus.data?.author) },
        { name: 'species', label: 'Species', options: getValues(menus.data?.file_species) },
        ...moreFilters,
      ]}
    />
  );
}
