import { randomUUID } from 'node:crypto';
import * as calls from '@vetportal/contract/credentials';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import { ValidationError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { allowCode, allowResend, sendCode } from './code-sending';
import { acceptCode, tryCode } from './codes';
import { hashPassword } from './hashing';
import { validateNewPassword } from './new-passwords';
import { authenticate, confirmPassword, logInWithPassword, replacePassword } from './passwords';
import { findEmailOfLink, finishRecovery, loadProvenEmail, prepareRecovery } from './recovery';
import { logSecurityEvent } from './security-log';
import { allowSignUp, finishSignUp } from './sign-up';
import { logins } from './tables';
import { holderOnWire, loginOnWire } from './wire';

export function loginRoutes(api: Api, platform: Platform): void {
  api.handle(calls.logIn, {
    prepare: ({ body, ...client }) =>
      authenticate(platform, client, { email: body.username, password: body.password }),
    run: async ({ tx, ...client }, account) =>
      loginOnWire({ account, token: await logInWithPassword(tx, platform, client, account) }),
  });

  api.handle(refreshLogin, ({ caller }) => holderOnWire(caller));

  api.handle(revokeLogin, async ({ tx, caller, request }) => {
    await tx.delete(logins).where(eq(logins.id, caller.loginId));
    logSecurityEvent(request, 'logout', caller.id);
  });

  api.handle(calls.beginSignUp, {
    prepare: ({ body, ...client }) => allowSignUp(platform, client, body),
    run: async ({ tx }, allowed) =>
      allowed
        ? { message: 'OTP sent', authId: await sendCode(tx, platform, allowed) }
        : { message: 'Account Already Exists', authId: null },
  });

  api.handle(calls.finishSignUp, {
    prepare: ({ body, ...client }) => tryCode(platform, client, 'sign-up', body),
    run: async ({ tx, body, ...client }) => ({
      ...loginOnWire(await finishSignUp(tx, platform, client, body)),
      message: 'Account created. Please create your profile.',
    }),
  });

  api.handle(calls.resendCode, {
    prepare: ({ body, ...client }) => allowResend(platform, client, body.authId),
    async run({ tx }, allowed) {
      await sendCode(tx, platform, allowed);
      const sent = allowed.purpose === 'recovery' ? 'OTP or link' : 'OTP';
      return { message: `A new ${sent} has been sent` };
    },
  });

  api.handle(calls.beginRecovery, {
    prepare: ({ body, ...client }) =>
      allowCode(platform, client, { purpose: 'recovery', email: body.email }),
    run: async ({ tx }, allowed) => ({ authId: await sendCode(tx, platform, allowed) }),
  });

  api.handle(calls.verifyRecoveryCode, {
    prepare: ({ body, ...client }) => tryCode(platform, client, 'recovery', body),
    async run({ tx, body, ...client }) {
      await acceptCode(tx, platform, client, 'recovery', body);
      return { authId: body.authId };
    },
  });

  api.handle(calls.readRecoveryLink, async ({ body }) => {
    const email = await findEmailOfLink(platform, body.token);
    if (!email) throw new ValidationError('This link has expired, or has already been used.');
    return { email };
  });

  api.handle(calls.finishRecovery, {
    async prepare({ body, ...client }) {
      const email = await loadProvenEmail(platform, body.authId);
      return prepareRecovery(platform, client, email, body.new_password);
    },
    async run({ tx, body: { authId }, ...client }, recovery) {
      await finishRecovery(tx, platform, client, { ...recovery, authId });
      return { tokenId: randomUUID() };
    },
  });

  api.handle(calls.recoverWithCode, {
    async prepare({ body, ...client }) {
      const email = await tryCode(platform, client, 'recovery', body);
      return prepareRecovery(platform, client, email, body.new_password);
    },
    async run({ tx, body: { authId, otp }, ...client }, recovery) {
      await acceptCode(tx, platform, client, 'recovery', { authId, otp });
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
