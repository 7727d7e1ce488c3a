import { boolean, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { countries } from '../../host/countries';
import { messageResponse, flag, listOf, numeric, optionalText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { pageSchema, pageQuery, valueOptions } from '../../http/lists';
import { webinarSummary } from '../webinars/webinars';

const region = object({
  /** Without it, the first of the admin's countries. */
  country: string()
    .transform((value: unknown) => (value === null || value === '' ? undefined : value))
    .oneOf(countries),
});

/** `week_start` is a Monday in the country's own time zone, as YYYY-MM-DD. */
const weeklyCounts = () => listOf(object({ week_start: text(), count: numeric() }));

const dashboardStats = object({
  vet_count: numeric(),
  vet_count_by_week: weeklyCounts(),
  weekly_new_registation: weeklyCounts(),
  occupation_distribution: listOf(
    object({ occupation: text(), count: numeric(), percentage_val: numeric() }),
  ),
  vet_adoption_analysis: listOf(object({ stage: text(), meaning: text(), count: numeric() })),
  webinar_adoption_analysis: listOf(
    object({ WEBINAR_TITLE: text(), REGISTERED: numeric(), ATTENDED: numeric() }),
  ),
  top_5_rated_material: listOf(
    object({ title: text(), type: text(), avg_rating: numeric(), ratings: numeric() }),
  ),
  top_10_cities: listOf(object({ city: text(), count: numeric() })),
  /** The next one, if there is any. */
  upcoming_webinars: listOf(webinarSummary),
});

/** What the dashboard's graphs show for one country. */
export type DashboardStats = InferType<typeof dashboardStats>;

export const listRegions = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/landingdropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: "List the regions of the dashboard's filter",
  response: object({ country: valueOptions() }),
});

export const readFigures = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/admin_landingpage/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: "Give the figures of the dashboard's graphs for one country",
  body: region,
  response: dashboardStats,
});

const courseStats = object({
  course_id: numeric(),
  course_title: text(),
  enrolled: numeric(),
  finished: numeric(),
  most_missed: listOf(
    object({ quiz_id: numeric(), question: text(), missed: numeric(), answered: numeric() }),
  ),
});

/** A course's statistics for one country. `missed` and `answered` count every attempt. */
export type CourseStats = InferType<typeof courseStats>;

export const listCourseFigures = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/course_figures/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: 'List courses by enrolment, each with the questions most often missed',
  query: pageQuery,
  body: region,
  response: pageSchema(courseStats),
});

export const notificationLists = ['pending_users', 'unanswered_queries'] as const;

/** One of the two lists of items that need an admin's attention. */
export type NotificationList = (typeof notificationLists)[number];

const notificationCounts = () => object({ count: numeric(), unseen: numeric() });

export const listNotifications = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/notifications/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: 'Give one page each of the pending users and the unanswered queries, newest first',
  query: pageQuery,
  response: object({
    pending_users: listOf(
      object({ id: numeric(), full_name: text(), date_added: text(), unseen: flag() }),
    ),
    unanswered_queries: listOf(
      object({ query_id: numeric(), query_text: text(), created_date: text(), unseen: flag() }),
    ),
    totals: object({
      pending_users: notificationCounts(),
      unanswered_queries: notificationCounts(),
    }),
    changed_profiles: numeric(),
  }),
});

export const markNotificationsSeen = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/seen_notifications/',
  kind: 'mutation',
  repeatable: true,
  audience: 'admin',
  permission: 'reports.view',
  summary: 'Mark as seen by this admin the list that `status` names, or else both lists',
  body: object({ status: optionalText('Status', maxLength.filterValue) }),
  response: messageResponse,
});

export const readFirstSteps = defineCall({
  method: 'GET',
  path: '/api/usermanagement/admin/first_steps/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: 'Say which steps of setting up a new portal are done',
  response: object({
    branding: flag(),
    organisation: flag(),
    authenticator: flag(),
    colleagues: flag(),
    category: flag(),
    content: flag(),
    public_pages: flag(),
    members: flag(),
    credits: flag(),
    invitations: flag(),
    vet: flag(),
    announcement: flag(),
    /** Whether this admin has folded the list away. */
    hidden: flag(),
  }),
});

export const hideFirstSteps = defineCall({
  method: 'POST',
  path: '/api/usermanagement/admin/hide_first_steps/',
  kind: 'mutation',
  repeatable: true,
  audience: 'admin',
  permission: 'reports.view',
  summary: 'Hide the first steps from this admin, or show them again',
  body: object({ hidden: boolean().required() }),
  response: messageResponse,
});
