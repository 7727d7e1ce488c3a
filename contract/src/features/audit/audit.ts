import { object } from 'yup';
import { defineCall } from '../../http/call';
import { numeric, text } from '../../http/fields';
import { chosen, pageOf, pageQuery, period, searched, valueOptions } from '../../http/lists';

/** One admin action. The log is append-only: no call changes or removes an entry. */
const entry = object({ id: numeric(), at: text(), actor: text(), action: text(), subject: text() });

export const listAuditEntries = defineCall({
  method: 'POST',
  path: '/api/audit/entries/',
  kind: 'query',
  audience: 'admin',
  summary: 'Search the audit log, newest first',
  query: pageQuery,
  body: object({ search: searched(), actor: chosen(), action: chosen(), show_from: period() }),
  answer: pageOf(entry),
});

export const auditFilters = defineCall({
  method: 'GET',
  path: '/api/audit/dropdown/',
  kind: 'query',
  audience: 'admin',
  summary: 'List the people and the actions that the audit log holds',
  answer: object({ actor: valueOptions(), action: valueOptions() }),
});
