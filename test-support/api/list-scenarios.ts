import {
  listAnnouncementCourses,
  listMailings,
  previewAnnouncement,
} from '@vetportal/contract/announcements';
import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { readAuthenticatorPolicy } from '@vetportal/contract/authenticator';
import { courseMenus, listCourses } from '@vetportal/contract/authoring';
import type { Call } from '@vetportal/contract/call';
import { listCategories } from '@vetportal/contract/categories';
import { listCertificates } from '@vetportal/contract/certificates';
import { completionReport, listReportActivities } from '@vetportal/contract/completion-report';
import { cpdRecord } from '@vetportal/contract/cpd';
import { creditReport } from '@vetportal/contract/credit-report';
import * as dashboard from '@vetportal/contract/dashboard';
import {
  summariseCourseEvaluations,
  summariseWebinarEvaluations,
} from '@vetportal/contract/evaluations';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { vetHome, visitorHome } from '@vetportal/contract/home';
import { listImports } from '@vetportal/contract/imports';
import { listLearners } from '@vetportal/contract/learners';
import { courseFilters, exploreCourses } from '@vetportal/contract/learning';
import * as library from '@vetportal/contract/library';
import {
  exportVets,
  listAdmins,
  listUsers,
  sortableUserFields,
  userFilters,
} from '@vetportal/contract/management';
import { listInvitationStatus } from '@vetportal/contract/member-invitations';
import { listModuleSettings, listPublicRows, listRows } from '@vetportal/contract/module-data';
import { listOwnLogins } from '@vetportal/contract/own-account';
import { listPublicCourses } from '@vetportal/contract/public-pages';
import {
  adminQueryMenus,
  listAdminQueries,
  listVetQueries,
  vetQueryMenus,
} from '@vetportal/contract/queries';
import { listModuleErrors, listModules, listReleaseTokens } from '@vetportal/contract/releases';
import { previewAutomaticReminder, previewReminders } from '@vetportal/contract/reminders';
import { searchPortal } from '@vetportal/contract/search';
import { listSpeakers } from '@vetportal/contract/speakers';
import { readVetLearning } from '@vetportal/contract/vet-learning';
import { listVetWebinars, vetWebinarMenus } from '@vetportal/contract/webinars';
import { adminWebinarMenus, listAdminWebinars } from '@vetportal/contract/webinars-admin';
import { exportAttendees, listAttendees } from '@vetportal/contract/webinars-attendance';
import { surnames, topics } from '../seeds/seed-sql';

/** One way to request a list. Its input varies with `iteration`, as it does between users. */
export interface ListScenario {
  name: string;
  call: Call;
  input: (iteration: number) => { body?: object; params?: object; query?: object };
}

export function defineScenario(
  name: string,
  call: Call,
  body?: object | ((iteration: number) => object),
): ListScenario {
  const input = (iteration: number) => ({
    body: typeof body === 'function' ? (body(iteration) as object) : body,
  });
  return { name, call, input };
}

const doses = { module: 'seeded', collection: 'doses' };

const pickCyclic = <T>(list: readonly T[], iteration: number) => list[iteration % list.length];
const withTopic = (field: string, rest?: object) => (iteration: number) => ({
  [field]: [pickCyclic(topics, iteration)],
  ...rest,
});
const defineSearchScenario = (name: string, toSearch: (topic: string) => string): ListScenario => ({
  name,
  call: searchPortal,
  input: (iteration) => ({ query: { q: toSearch(pickCyclic(topics, iteration) ?? '') } }),
});
const defineTitleSearchScenario = (name: string, call: Call): ListScenario => ({
  name,
  call,
  input: (iteration) => ({ query: withTopic('search')(iteration) }),
});
const withSurname = (rest?: object) => (iteration: number) => ({
  search: [pickCyclic(surnames, iteration * 7)],
  ...rest,
});
const withCategory = (field: string, rest?: object) => (iteration: number) => ({
  [field]: [`Category ${1 + (iteration % 20)}`],
  ...rest,
});
const lastMonth = { fixed: '1 Month' };
const india = { country: 'India' };

export const reportScenarios: ListScenario[] = [
  { name: 'Admin: reports', call: listReportActivities, input: () => ({}) },
  defineTitleSearchScenario('Admin: reports, search', listReportActivities),
  {
    name: 'Admin: completion report',
    call: completionReport,
    input: () => ({ query: { kind: 'webinar', activity_id: 1 } }),
  },
  { name: 'Admin: credit report', call: creditReport, input: () => ({ query: { page: 1 } }) },
  {
    name: 'Admin: credit report, search',
    call: creditReport,
    input: (iteration) => ({ query: withSurname({ page: 1 })(iteration) }),
  },
];

/** Every list, search and dashboard call, with inputs that match the data of `buildSeedSql`. */
export const listScenarios: ListScenario[] = [
  defineScenario("Visitor's home", visitorHome),
  defineScenario('Public catalogue', listPublicCourses),
  defineTitleSearchScenario('Public catalogue, search', listPublicCourses),
  defineScenario("Vet's home", vetHome),
  defineScenario('Courses', exploreCourses, {}),
  defineScenario('Courses, my own', exploreCourses, { all_courses: false }),
  defineScenario('Courses, bookmarked', exploreCourses, { bookmarked: true }),
  defineScenario('Courses, by category', exploreCourses, withCategory('course_category')),
  defineScenario('Courses, search', exploreCourses, withTopic('search_value')),
  defineScenario('Courses, by rating', exploreCourses, { sort: 'rating' }),
  defineScenario('Courses, by length', exploreCourses, {
    sort: 'shortest',
    course_length: ['Over 1 h'],
  }),
  defineSearchScenario('One search', (topic) => topic),
  defineSearchScenario(
    'One search, with a wrong letter',
    (topic) => `${topic.slice(0, -2)}q${topic.slice(-1)}`,
  ),
  defineScenario('Courses, menus', courseFilters),
  defineScenario('Articles', library.listVetArticles, {}),
  defineScenario('Articles, bookmarked', library.listVetArticles, { bookmarked: true }),
  defineScenario('Articles, by category', library.listVetArticles, withCategory('file_category')),
  defineScenario('Articles, search with PDF text', library.listVetArticles, withTopic('search')),
  defineScenario('Articles, menus', library.vetArticleMenus),
  defineScenario('Webinars', listVetWebinars, { webinar_type: 'upcoming' }),
  defineScenario(
    'Webinars, search',
    listVetWebinars,
    withTopic('search_value', { webinar_type: 'past' }),
  ),
  defineScenario('Webinars, menus', vetWebinarMenus),
  defineScenario('Queries', listVetQueries, {}),
  defineScenario('Queries, my own', listVetQueries, { query_type: 'my_queries' }),
  defineScenario('Queries, by category', listVetQueries, withCategory('query_category')),
  defineScenario('Queries, search', listVetQueries, withTopic('search_value')),
  defineScenario('Queries, menus', vetQueryMenus),
  defineScenario('Own logins', listOwnLogins),
  defineScenario('CPD record', cpdRecord),
  defineScenario("A module's rows", listRows, { ...doses, sort: 'drug' }),
  defineScenario("A module's rows, for a visitor", listPublicRows, doses),
  defineScenario('Admin: dashboard', dashboard.readFigures, india),
  defineScenario('Admin: figures by course', dashboard.listCourseFigures, india),
  defineScenario('Admin: notifications', dashboard.listNotifications),
  defineScenario('Admin: first steps', dashboard.readFirstSteps),
  defineScenario('Admin: users', listUsers, { status: 'Vet' }),
  defineScenario('Admin: users, pending', listUsers, { status: 'Pending' }),
  defineScenario('Admin: users, by each column', listUsers, (iteration) => ({
    status: 'Vet',
    sort_by: pickCyclic(sortableUserFields, iteration),
    descending: iteration % 5 < 2,
  })),
  defineScenario('Admin: users, last month', listUsers, {
    status: 'Vet',
    show_user_from: lastMonth,
  }),
  defineScenario('Admin: users, search', listUsers, withSurname({ status: 'Vet' })),
  defineScenario('Admin: users, menus', userFilters),
  defineScenario('Admin: admins', listAdmins, {}),
  defineScenario('Admin: admins without an authenticator', readAuthenticatorPolicy),
  defineScenario('Admin: speakers', listSpeakers),
  defineScenario('Admin: imports', listImports),
  defineScenario("Admin: members' invitations", listInvitationStatus),
  defineScenario('Admin: courses', listCourses, { is_published: 'PUBLISHED' }),
  defineScenario('Admin: courses, search', listCourses, withTopic('search')),
  defineScenario('Admin: courses, by rating', listCourses, { sort: 'rating' }),
  defineScenario('Admin: courses, menus', courseMenus),
  defineScenario('Admin: learners', listLearners, { course_id: 1 }),
  defineScenario('Admin: learners, idle in one country', listLearners, {
    course_id: 1,
    idle_days: 30,
    country: ['India'],
  }),
  defineScenario('Admin: learners, search', listLearners, withSurname({ course_id: 1 })),
  defineScenario("Admin: a reminder's reach", previewReminders, { course_id: 1 }),
  defineScenario("Admin: an automatic reminder's reach", previewAutomaticReminder, {
    course_id: 1,
    idle_days: 30,
  }),
  {
    name: "Admin: a vet's learning",
    call: readVetLearning,
    input: () => ({ query: { user_id: 1 } }),
  },
  defineScenario('Admin: articles', library.listAdminArticles, {}),
  defineScenario('Admin: articles, search', library.listAdminArticles, withTopic('search')),
  defineScenario('Admin: articles, menus', library.adminArticleMenus),
  defineScenario('Admin: webinars', listAdminWebinars, { status: 'PAST' }),
  defineScenario(
    'Admin: webinars, search',
    listAdminWebinars,
    withTopic('search', { status: 'PAST' }),
  ),
  defineScenario('Admin: webinars, menus', adminWebinarMenus),
  defineScenario('Admin: attendees', listAttendees, { webinar_id: 1 }),
  defineScenario("Admin: a course's evaluations", summariseCourseEvaluations, { course_id: 1 }),
  defineScenario("Admin: a webinar's evaluations", summariseWebinarEvaluations, { webinar_id: 1 }),
  defineScenario('Admin: queries', listAdminQueries, { query_type: 'answered' }),
  defineScenario(
    'Admin: queries, search',
    listAdminQueries,
    withTopic('search_value', { query_type: 'answered' }),
  ),
  defineScenario('Admin: queries, menus', adminQueryMenus),
  defineScenario('Admin: certificates', listCertificates, {}),
  defineScenario('Admin: certificates, search', listCertificates, withSurname()),
  defineScenario('Admin: audit log', listAuditEntries, {}),
  defineScenario('Admin: audit log, search', listAuditEntries, withSurname()),
  defineScenario('Admin: audit log, menus', auditFilters),
  defineScenario('Admin: categories', listCategories, {}),
  defineScenario('Admin: announcements', listMailings),
  defineScenario('Admin: announcements, courses', listAnnouncementCourses),
  defineTitleSearchScenario('Admin: announcements, courses, search', listAnnouncementCourses),
  defineScenario("Admin: an announcement's reach", previewAnnouncement, {
    subject: 'News',
    text: 'Hello',
    countries: ['India'],
  }),
  defineScenario('Admin: failed mail', listFailedMail, {}),
  defineScenario('Admin: modules', listModules),
  defineScenario('Admin: release tokens', listReleaseTokens),
  defineScenario("Admin: modules' settings", listModuleSettings),
  {
    name: "Admin: a module's errors",
    call: listModuleErrors,
    input: () => ({ query: { name: 'seeded' } }),
  },
  ...reportScenarios,
];

/** Exports return every row, so their time grows with the data. Their statement count must not. */
export const exportScenarios: ListScenario[] = [
  defineScenario('Admin: export of vets', exportVets),
  {
    name: 'Admin: export of attendees',
    call: exportAttendees,
    input: () => ({ params: { id: 1 } }),
  },
];
