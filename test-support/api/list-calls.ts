import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { courseMenus, listCourses } from '@vetportal/contract/authoring';
import type { Call } from '@vetportal/contract/call';
import { listCategories } from '@vetportal/contract/categories';
import { listCertificates } from '@vetportal/contract/certificates';
import { cpdRecord } from '@vetportal/contract/cpd';
import * as dashboard from '@vetportal/contract/dashboard';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { vetHome, visitorHome } from '@vetportal/contract/home';
import { courseFilters, exploreCourses } from '@vetportal/contract/learning';
import * as library from '@vetportal/contract/library';
import { exportVets, listUsers, userFields, userFilters } from '@vetportal/contract/management';
import { listAdminQueries, listVetQueries } from '@vetportal/contract/queries';
import { listVetWebinars, vetWebinarMenus } from '@vetportal/contract/webinars';
import { adminWebinarMenus, listAdminWebinars } from '@vetportal/contract/webinars-admin';
import { exportAttendees, listAttendees } from '@vetportal/contract/webinars-attendance';
import { surnames, topics } from '../seeds/seed-sql';

/** One way to request a list. Its input varies with `iteration`, as it does between users. */
export interface ListUse {
  name: string;
  call: Call;
  input: (turn: number) => { body?: object; params?: object };
}

function use(name: string, call: Call, body?: object | ((turn: number) => object)): ListUse {
  const input = (turn: number) => ({
    body: typeof body === 'function' ? (body(turn) as object) : body,
  });
  return { name, call, input };
}

const inTurn = <T>(list: readonly T[], turn: number) => list[turn % list.length];
const topic = (field: string, rest?: object) => (turn: number) => ({
  [field]: [inTurn(topics, turn)],
  ...rest,
});
const surname = (rest?: object) => (turn: number) => ({
  search: [inTurn(surnames, turn * 7)],
  ...rest,
});
const category = (field: string, rest?: object) => (turn: number) => ({
  [field]: [`Category ${1 + (turn % 20)}`],
  ...rest,
});
const lastMonth = { fixed: '1 Month' };
const india = { country: 'India' };

/** Every list, search and dashboard call, with inputs that match the data of `buildSeedSql`. */
export const listUses: ListUse[] = [
  use("Visitor's home", visitorHome),
  use("Vet's home", vetHome),
  use('Courses', exploreCourses, {}),
  use('Courses, my own', exploreCourses, { all_courses: false }),
  use('Courses, bookmarked', exploreCourses, { bookmarked: true }),
  use('Courses, by category', exploreCourses, category('course_category')),
  use('Courses, search', exploreCourses, topic('search_value')),
  use('Courses, menus', courseFilters),
  use('Articles', library.listVetArticles, {}),
  use('Articles, bookmarked', library.listVetArticles, { bookmarked: true }),
  use('Articles, by category', library.listVetArticles, category('file_category')),
  use('Articles, search with PDF text', library.listVetArticles, topic('search')),
  use('Articles, menus', library.vetArticleMenus),
  use('Webinars', listVetWebinars, { webinar_type: 'upcoming' }),
  use('Webinars, search', listVetWebinars, topic('search_value', { webinar_type: 'past' })),
  use('Webinars, menus', vetWebinarMenus),
  use('Queries', listVetQueries, {}),
  use('Queries, my own', listVetQueries, { query_type: 'my_queries' }),
  use('Queries, by category', listVetQueries, category('query_category')),
  use('Queries, search', listVetQueries, topic('search_value')),
  use('CPD record', cpdRecord),
  use('Admin: dashboard', dashboard.readFigures, india),
  use('Admin: figures by course', dashboard.listCourseFigures, india),
  use('Admin: notifications', dashboard.listNotifications),
  use('Admin: first steps', dashboard.readFirstSteps),
  use('Admin: users', listUsers, { status: 'Vet' }),
  use('Admin: users, pending', listUsers, { status: 'Pending' }),
  use('Admin: users, by each column', listUsers, (turn) => ({
    status: 'Vet',
    sort_by: inTurn(userFields, turn),
    descending: turn % 5 < 2,
  })),
  use('Admin: users, last month', listUsers, { status: 'Vet', show_user_from: lastMonth }),
  use('Admin: users, search', listUsers, surname({ status: 'Vet' })),
  use('Admin: users, menus', userFilters),
  use('Admin: courses', listCourses, { is_published: 'PUBLISHED' }),
  use('Admin: courses, search', listCourses, topic('search')),
  use('Admin: courses, menus', courseMenus),
  use('Admin: articles', library.listAdminArticles, {}),
  use('Admin: articles, search', library.listAdminArticles, topic('search')),
  use('Admin: articles, menus', library.adminArticleMenus),
  use('Admin: webinars', listAdminWebinars, { status: 'PAST' }),
  use('Admin: webinars, search', listAdminWebinars, topic('search', { status: 'PAST' })),
  use('Admin: webinars, menus', adminWebinarMenus),
  use('Admin: attendees', listAttendees, { webinar_id: 1 }),
  use('Admin: queries', listAdminQueries, { query_type: 'answered' }),
  use(
    'Admin: queries, search',
    listAdminQueries,
    topic('search_value', { query_type: 'answered' }),
  ),
  use('Admin: certificates', listCertificates, {}),
  use('Admin: certificates, search', listCertificates, surname()),
  use('Admin: audit log', listAuditEntries, {}),
  use('Admin: audit log, search', listAuditEntries, surname()),
  use('Admin: audit log, menus', auditFilters),
  use('Admin: categories', listCategories, {}),
  use('Admin: failed mail', listFailedMail, {}),
];

/** Exports return every row, so their time grows with the data. Their statement count must not. */
export const exportUses: ListUse[] = [
  use('Admin: export of vets', exportVets),
  {
    name: 'Admin: export of attendees',
    call: exportAttendees,
    input: () => ({ params: { id: 1 } }),
  },
];
