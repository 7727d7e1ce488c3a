import { defineCall } from '@vetportal/contract/call';
import type { FileSizeLimits } from '@vetportal/contract/limits';
import { renderApiPage } from './platform/api-page/page';
import type { Api } from './platform/http/api';
import { describeApi } from './platform/http/openapi';

const readOpenApi = defineCall({
  method: 'GET',
  path: '/api/openapi.json',
  kind: 'query',
  audience: 'public',
  summary: 'Describe every call as an OpenAPI 3.1 document',
  download: 'application/json',
});

const readApiPage = defineCall({
  method: 'GET',
  path: '/api/docs',
  kind: 'query',
  audience: 'public',
  summary: 'Describe every call as a web page',
  download: 'text/html; charset=utf-8',
});

/** The title of each area, in reading order. An area is the part of a path after `/api/`. */
const areaTitles = {
  login: 'Login and profile',
  vetcourses: 'Courses, for vets',
  courses: 'Courses, for admins',
  curriculum: 'Chapters, lessons and quizzes',
  learningcontent: 'Library',
  vetwebinars: 'Webinars, for vets',
  webinars: 'Webinars, for admins',
  vetQueries: 'Queries and home, for vets',
  queries: 'Queries, for admins',
  search: 'Search, for vets',
  certificates: 'Certificates',
  cpd: 'CPD record',
  reports: 'Reports',
  usermanagement: 'Users and dashboard',
  category: 'Categories and choices',
  speakers: 'Speakers',
  announcements: 'Announcements',
  organisation: 'Organisation',
  public: 'Public pages',
  audit: 'Audit log',
  mail: 'Failed mail',
  releases: 'Module releases',
  module_data: "Modules' settings and collections",
  uploads: 'Resumable uploads',
  'openapi.json': 'OpenAPI document',
  docs: 'API reference',
};

/** Serves the OpenAPI document and its HTML page. Each is built on first use, then cached. */
export function serveApiDocs(api: Api, fileLimits: FileSizeLimits): void {
  const describe = () => describeApi(api.calls, areaTitles, fileLimits);
  let json: string | undefined;
  let page: string | undefined;
  api.handle(readOpenApi, () => (json ??= JSON.stringify(describe())));
  api.handle(readApiPage, () => (page ??= renderApiPage(describe())));
}
