import type { Input } from '@vetportal/contract/call';
import { findOrder, webinarOrders } from '@vetportal/contract/orders';
import * as calls from '@vetportal/contract/webinars-admin';
import { read, unfilteredList, type ListQuery } from '@vetportal/module-kit/reads';
import { adminTabs, type AdminTab } from './tabs';

const statuses = { past: 'PAST', upcoming: 'UPCOMING', unpublished: 'UNPUBLISHED' } as const;

export const toWebinarListInput = (
  { page, search, period, sort, getFilterValues }: ListQuery,
  tab: AdminTab,
): Input<typeof calls.listAdminWebinars> => ({
  query: { page },
  body: {
    status: statuses[tab],
    search,
    category: getFilterValues('category'),
    speaker: getFilterValues('speaker'),
    species: getFilterValues('species'),
    show_webinar_from: period,
    sort: findOrder(webinarOrders, sort),
  },
});

export default () => [
  read(calls.listAdminWebinars, toWebinarListInput(unfilteredList, adminTabs[0].key)),
  read(calls.adminWebinarMenus),
];
