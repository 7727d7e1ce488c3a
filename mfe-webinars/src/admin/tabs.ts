import type { AdminWebinar } from '@vetportal/contract/webinars-admin';

export const adminTabs = [
  { key: 'past', label: 'Past Webinars' },
  { key: 'upcoming', label: 'Upcoming Webinars' },
  { key: 'unpublished', label: 'Unpublished Webinars' },
] as const;

export type AdminTab = (typeof adminTabs)[number]['key'];

export function tabOf(webinar: AdminWebinar): AdminTab {
  if (webinar.is_published === 'UNPUBLISHED') return 'unpublished';
  return webinar.pastWebinar ? 'past' : 'upcoming';
}

export const addressOf = (tab: AdminTab): string =>
  tab === adminTabs[0].key ? '/webinar' : `/webinar?tab=${tab}`;

export const awaitsReport = (webinar: AdminWebinar): boolean =>
  webinar.pastWebinar && webinar.attendance_by === 'report' && !webinar.report_confirmed;
