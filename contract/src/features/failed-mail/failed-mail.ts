import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { confirmation, flag, idParam, numeric, text } from '../../http/fields';
import { pageOf, pageQuery, searched } from '../../http/lists';

const failedLetter = object({
  id: numeric(),
  to: text(),
  subject: text(),
  failed_at: text(),
  reason: text(),
  /** A later email has reached the address, so this one can only be discarded. */
  overtaken: flag(),
});

export const overtakenMail =
  'Later mail has reached this address, so this one cannot be sent again.';

/** An email whose last attempt failed. Its body is omitted: it may contain an OTP or a link. */
export type FailedLetter = InferType<typeof failedLetter>;

export const listFailedMail = defineCall({
  method: 'POST',
  path: '/api/mail/admin/failed/',
  kind: 'query',
  audience: 'admin',
  summary: 'List the mail that could not be sent, newest first',
  query: pageQuery,
  body: object({ search: searched() }),
  answer: pageOf(failedLetter),
});

export const resendLetter = defineCall({
  method: 'POST',
  path: '/api/mail/admin/failed/:id/resend/',
  kind: 'mutation',
  audience: 'admin',
  summary: 'Send a failed letter again',
  params: idParam,
  answer: confirmation,
});

export const resendFailedMail = defineCall({
  method: 'POST',
  path: '/api/mail/admin/resend_all/',
  kind: 'mutation',
  audience: 'admin',
  summary: 'Send every failed letter again',
  answer: object({ queued: numeric() }),
});

export const discardLetter = defineCall({
  method: 'DELETE',
  path: '/api/mail/admin/failed/:id/',
  kind: 'mutation',
  audience: 'admin',
  summary: 'Give up on a failed letter',
  params: idParam,
  answer: confirmation,
});
