import type { AdminWebinar } from '@vetportal/contract/webinars-admin';

export const adminTabs = [
  { key: 'upcoming', label: 'Upcoming Webinars' },
  { key: 'past', label: 'Past Webinars' },
  { key: 'unpublished', label: 'Unpublished Webinars' },
] as const;

export type AdminTab = (typeof adminTabs)[number]['key'];

export function getWebinarTab(webinar: AdminWebinar): AdminTab {
  if (webinar.is_published === 'UNPUBLISHED') return 'unpublished';
  return webinar.pastWebinar ? 'past' : 'upcoming';
}

export const getTabUrl = (tab: AdminTab): string =>
  tab === adminTabs[0].key ? '/webinar' : `/webinar?tab=${tab}`;

export const isAwaitingReport = (webinar: AdminWebinar): boolean =>
  webinar.pastWebinar && webinar.attendance_by === 'report' && !webinar.report_confirmed;
