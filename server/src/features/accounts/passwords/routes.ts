import { randomUUID } from 'node:crypto';
import * as calls from '@vetportal/contract/credentials';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { markCodeVerified, checkCode } from '../codes/codes';
import { allowCode, sendCode } from '../codes/send-code';
import { hashPassword } from './hashes';
import { validateNewPassword } from './new-passwords';
import { confirmPassword, replacePassword } from './passwords';
import {
  findRecoveryLinkEmail,
  finishRecovery,
  loadVerifiedEmail,
  prepareRecovery,
} from './recovery';

export function passwordRoutes(api: Api, platform: Platform): void {
  api.handle(calls.beginRecovery, {
    prepare: ({ body, ...client }) =>
      allowCode(platform, client, { purpose: 'recovery', email: body.email }),
    run: async ({ tx }, allowed) => ({ authId: await sendCode(tx, platform, allowed) }),
  });

  api.handle(calls.verifyRecoveryCode, {
    prepare: ({ body, ...client }) => checkCode(platform, client, 'recovery', body),
    async run({ tx, body, ...client }) {
      await markCodeVerified(tx, platform, client, 'recovery', body);
      return { authId: body.authId };
    },
  });

  api.handle(calls.readRecoveryLink, async ({ body }) => {
    const email = await findRecoveryLinkEmail(platform, body.token);
    if (!email) throw new ValidationError('This link has expired, or has already been used.');
    return { email };
  });

  api.handle(calls.finishRecovery, {
    async prepare({ body, ...client }) {
      const email = await loadVerifiedEmail(platform, body.authId);
      return prepareRecovery(platform, client, email, body.new_password);
    },
    async run({ tx, body: { authId }, ...client }, recovery) {
      await finishRecovery(tx, platform, client, { ...recovery, authId });
      return { tokenId: randomUUID() };
    },
  });

  api.handle(calls.recoverWithCode, {
    async prepare({ body, ...client }) {
      const email = await checkCode(platform, client, 'recovery', body);
      return prepareRecovery(platform, client, email, body.new_password);
    },
    async run({ tx, body: { authId, otp }, ...client }, recovery) {
      await markCodeVerified(tx, platform, client, 'recovery', { authId, otp });
      await finishRecovery(tx, platform, client, { ...recovery, authId });
      return { tokenId: randomUUID(), authId };
    },
  });

  api.handle(calls.changePassword, {
    async prepare({ body: { old_password, new_password: password }, ...client }) {
      const old = { field: 'old_password', password: old_password };
      const owner = await confirmPassword(platform, client, old);
      await validateNewPassword(platform, client, { password, field: 'new_password', owner });
      return { ...owner, passwordHash: await hashPassword(password) };
    },
    async run({ tx, ...client }, account) {
      await replacePassword(tx, platform, client, account, 'password_changed');
      return { tokenId: randomUUID() };
    },
  });
}
