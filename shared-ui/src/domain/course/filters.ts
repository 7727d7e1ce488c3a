import type { Filter } from '../../primitives/list';

/** Each is undefined while it loads. */
interface FilterOptions {
  category?: { category_name: string }[];
  creator?: { speaker_name: string }[];
  species?: { value: string }[];
}

/** The filters that the admin's and the vet's course lists both have. */
export function getCourseListFilters({ category, creator, species }: FilterOptions = {}): Filter[] {
  return [
    { name: 'category', label: 'Category', options: category?.map((each) => each.category_name) },
    { name: 'creator', label: 'Creator', options: creator?.map((each) => each.speaker_name) },
    { name: 'species', label: 'Species', options: species?.map((each) => each.value) },
  ];
}
