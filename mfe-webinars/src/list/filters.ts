import type { WebinarDropdowns } from '@vetportal/contract/webinars';
import { lengthSorts, newestSort, type Filter } from '@vetportal/shared-ui/list';

export function getWebinarFilters(menus: WebinarDropdowns | undefined): Filter[] {
  return [
    {
      name: 'category',
      label: 'Category',
      options: menus?.webinar_category.map((each) => each.category_name),
    },
    {
      name: 'speaker',
      label: 'Speaker',
      options: menus?.webinar_speaker.map((each) => each.speaker_name),
    },
    {
      name: 'species',
      label: 'Species',
      options: menus?.webinar_species.map((each) => each.value),
    },
  ];
}

export const getWebinarSorts = (isPast: boolean): typeof lengthSorts => [
  { value: 'time', label: isPast ? 'Latest first' : 'Soonest first' },
  { ...newestSort, label: 'Newly added' },
  ...lengthSorts,
];
