import type { Input } from '@vetportal/contract/call';
import { findOrder, webinarOrders } from '@vetportal/contract/orders';
import * as calls from '@vetportal/contract/webinars';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';

export const tabs = [
  { key: 'upcoming', label: 'Upcoming' },
  { key: 'register', label: 'Registered' },
  { key: 'past', label: 'Past' },
] as const;

export type VetTab = (typeof tabs)[number]['key'];

export const toWebinarListInput = (
  { page, search, period, sort, getFilterValues }: ListQuery,
  tab: VetTab,
): Input<typeof calls.listVetWebinars> => ({
  query: { page },
  body: {
    webinar_type: tab,
    search_value: search,
    webinar_category: getFilterValues('category'),
    webinar_speaker: getFilterValues('speaker'),
    webinar_species: getFilterValues('species'),
    webinar_language: [],
    show_content_from: period,
    sort: findOrder(webinarOrders, sort),
  },
});

export default () => [
  read(calls.listVetWebinars, toWebinarListInput(unfilteredList, tabs[0].key)),
  read(calls.vetWebinarMenus),
];
