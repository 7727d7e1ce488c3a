import { number, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, idParam, listOf, numeric, requiredText, text } from '../../http/fields';
import { moduleNameSchema } from './manifest-schema';

/** The default and maximum lifetime of a release token, in days. */
export const releaseTokenDays = { default: 90, max: 365 };

/** The `code` of the 401 that an expired release token gets. */
export const releaseTokenExpiredCode = 'release_token_expired';

const releaseToken = object({
  id: numeric(),
  module: text(),
  label: text(),
  created_by: text(),
  created_at: text(),
  /** Null for a token created before tokens had an expiry date. */
  expires_at: text().nullable(),
  expired: flag(),
});

/** A token with which a team releases one module. */
export type ReleaseToken = InferType<typeof releaseToken>;

export const listReleaseTokens = defineCall({
  method: 'GET',
  path: '/api/releases/tokens/',
  kind: 'query',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'List the release tokens, without their secrets',
  response: listOf(releaseToken),
});

export const createReleaseToken = defineCall({
  method: 'POST',
  path: '/api/releases/tokens/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'Make a release token for one module, which need not exist yet. It is shown only once',
  body: object({
    module: moduleNameSchema.trim(),
    label: requiredText('Label', 60),
    expires_in_days: number().integer().min(1).max(releaseTokenDays.max),
  }),
  status: 201,
  response: object({ id: numeric(), token: text(), expires_at: text() }),
});

export const revokeReleaseToken = defineCall({
  method: 'DELETE',
  path: '/api/releases/tokens/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'releases.manage',
  summary: 'Revoke a release token',
  params: idParam,
  status: 204,
});
