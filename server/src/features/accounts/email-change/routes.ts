import * as calls from '@vetportal/contract/own-account';
import { ConflictError, ForbiddenError, ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { checkCode, markCodeVerified, redeemCode, startAgainMessage } from '../codes/codes';
import { allowCode, sendCode } from '../codes/send-code';
import { findAccountByEmail } from '../find-account';
import { rememberClient } from '../login/clients';
import { assertNotSuspended } from '../login/suspension';
import { isNewMember } from '../new-members/new-members';
import { confirmPassword } from '../passwords/passwords';
import { logSecurityEvent } from '../security-log';
import { changeAccountEmail } from './change-email';

const purpose = 'email-change';

export function emailChangeRoutes(api: Api, platform: Platform): void {
  api.handle(calls.beginEmailChange, {
    async prepare({ body: { email, password }, ...client }) {
      const { caller } = client;
      if (caller.audience === 'admin') {
        throw new ForbiddenError("An admin's address cannot be changed. Invite the new one.");
      }
      if (email === caller.email) {
        throw new ValidationError('This is already your address.', { field: 'email' });
      }
      const account = await confirmPassword(platform, client, { field: 'password', password });
      // Such a member is sent no notices, so their old address could not be told.
      if (isNewMember(account)) {
        throw new ConflictError('Finish your profile before you change your address.');
      }
      return allowCode(platform, client, { purpose, email, accountId: caller.id });
    },
    run: async ({ tx }, allowed) => ({ authId: await sendCode(tx, platform, allowed) }),
  });

  api.handle(calls.finishEmailChange, {
    prepare: ({ body, ...client }) => checkCode(platform, client, purpose, body),
    async run({ tx, body, ...client }, email) {
      const { caller, request } = client;
      await markCodeVerified(tx, platform, client, purpose, body);
      const { accountId } = await redeemCode(tx, purpose, body.authId, platform.clock.now());
      if (accountId !== caller.id) throw new ValidationError(startAgainMessage);
      await changeAccountEmail(tx, platform, { accountId, email, actor: caller });
      await assertNotSuspended(tx, accountId);
      const account = await findAccountByEmail(tx, email);
      if (account) await rememberClient(tx, platform, client, account);
      logSecurityEvent(request, 'email_changed', caller.id);
      return { email };
    },
  });
}
