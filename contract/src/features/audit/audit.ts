import { object } from 'yup';
import { defineCall } from '../../http/call';
import { numeric, text } from '../../http/fields';
import {
  filterValuesSchema,
  pageSchema,
  pageQuery,
  periodSchema,
  searchSchema,
  valueOptions,
} from '../../http/lists';

/** One admin action. The log is append-only: no call changes or removes an entry. */
const auditEntry = object({
  id: numeric(),
  at: text(),
  actor: text(),
  action: text(),
  subject: text(),
});

export const listAuditEntries = defineCall({
  method: 'POST',
  path: '/api/audit/entries/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: 'Search the audit log, newest first',
  query: pageQuery,
  body: object({
    search: searchSchema(),
    actor: filterValuesSchema(),
    action: filterValuesSchema(),
    show_from: periodSchema(),
  }),
  response: pageSchema(auditEntry),
});

export const auditFilters = defineCall({
  method: 'GET',
  path: '/api/audit/dropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'reports.view',
  summary: 'List the people and the actions in the audit log',
  response: object({ actor: valueOptions(), action: valueOptions() }),
});
