import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse, flag, idParam, numeric, text } from '../../http/fields';
import { pageSchema, pageQuery, searchSchema } from '../../http/lists';

const failedEmail = object({
  id: numeric(),
  to: text(),
  subject: text(),
  failed_at: text(),
  reason: text(),
  /** A later email has reached the address, so this one can only be discarded. */
  overtaken: flag(),
});

export const supersededEmailMessage =
  'Later mail has reached this address, so this one cannot be sent again.';

/** An email whose last attempt failed. Its body is omitted: it may contain an OTP or a link. */
export type FailedEmail = InferType<typeof failedEmail>;

export const listFailedMail = defineCall({
  method: 'POST',
  path: '/api/mail/admin/failed/',
  kind: 'query',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'List the mail that could not be sent, newest first',
  query: pageQuery,
  body: object({ search: searchSchema() }),
  response: pageSchema(failedEmail),
});

export const resendLetter = defineCall({
  method: 'POST',
  path: '/api/mail/admin/failed/:id/resend/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Send a failed e-mail again',
  params: idParam,
  response: messageResponse,
});

export const resendFailedMail = defineCall({
  method: 'POST',
  path: '/api/mail/admin/resend_all/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Send every failed e-mail again',
  response: object({ queued: numeric() }),
});

export const discardLetter = defineCall({
  method: 'DELETE',
  path: '/api/mail/admin/failed/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'settings.manage',
  summary: 'Give up on a failed e-mail',
  params: idParam,
  response: messageResponse,
});
