import { randomUUID } from 'node:crypto';
import * as calls from '@vetportal/contract/credentials';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { acceptCode, allowCode, allowResend, sendCode, tryCode } from './codes';
import { hashPassword } from './hashing';
import { authenticate, confirmPassword, logInWithPassword, replacePassword } from './passwords';
import { finishRecovery, prepareRecovery } from './recovery';
import { allowSignUp, finishSignUp } from './sign-up';
import { logins } from './tables';
import { holderOnWire, loginOnWire } from './wire';

export function loginRoutes(api: Api, platform: Platform): void {
  const { clock } = platform;

  api.handle(calls.logIn, {
    prepare: ({ body, request: { ip } }) =>
      authenticate(platform, { email: body.username, ip }, body.password),
    run: async ({ tx }, account) =>
      loginOnWire({ account, token: await logInWithPassword(tx, account, clock.now()) }),
  });

  api.handle(refreshLogin, ({ caller }) => holderOnWire(caller));

  api.handle(revokeLogin, async ({ tx, caller }) => {
    await tx.delete(logins).where(eq(logins.id, caller.loginId));
  });

  api.handle(calls.beginSignUp, {
    prepare: ({ body, request: { ip } }) =>
      allowSignUp(platform, { email: body.email, ip }, body.password),
    run: async ({ tx }, allowed) =>
      allowed
        ? { message: 'OTP sent', authId: await sendCode(tx, platform, allowed) }
        : { message: 'Account Already Exists', authId: null },
  });

  api.handle(calls.finishSignUp, {
    prepare: ({ body, request: { ip } }) => tryCode(platform, 'sign-up', { ...body, ip }),
    run: async ({ tx, body }) => ({
      ...loginOnWire(await finishSignUp(tx, body, clock.now())),
      message: 'Account created. Please create your profile.',
    }),
  });

  api.handle(calls.resendCode, {
    prepare: ({ body, request: { ip } }) => allowResend(platform, body.authId, ip),
    async run({ tx }, allowed) {
      await sendCode(tx, platform, allowed);
      return { message: 'A new OTP has been sent' };
    },
  });

  api.handle(calls.beginRecovery, {
    prepare: ({ body, request: { ip } }) =>
      allowCode(platform, { purpose: 'recovery', email: body.email, ip }),
    run: async ({ tx }, allowed) => ({ authId: await sendCode(tx, platform, allowed) }),
  });

  api.handle(calls.verifyRecoveryCode, {
    prepare: ({ body, request: { ip } }) => tryCode(platform, 'recovery', { ...body, ip }),
    async run({ tx, body }) {
      await acceptCode(tx, 'recovery', body, clock.now());
      return { authId: body.authId };
    },
  });

  api.handle(calls.finishRecovery, {
    prepare: ({ body, request: { ip } }) => prepareRecovery(platform, body.new_password, ip),
    async run({ tx, body: { authId }, request: { ip } }, passwordHash) {
      await finishRecovery(tx, platform, { authId, passwordHash, ip });
      return { tokenId: randomUUID() };
    },
  });

  api.handle(calls.recoverWithCode, {
    async prepare({ body, request: { ip } }) {
      await tryCode(platform, 'recovery', { ...body, ip });
      return prepareRecovery(platform, body.new_password, ip);
    },
    async run({ tx, body: { authId, otp }, request: { ip } }, passwordHash) {
      await acceptCode(tx, 'recovery', { authId, otp }, clock.now());
      await finishRecovery(tx, platform, { authId, passwordHash, ip });
      return { tokenId: randomUUID(), authId };
    },
  });

  api.handle(calls.changePassword, {
    async prepare({ body, caller: { email }, request: { ip } }) {
      const old = { field: 'old_password', password: body.old_password };
      const account = await confirmPassword(platform, { email, ip }, old);
      return { account, passwordHash: await hashPassword(body.new_password) };
    },
    async run({ tx }, { account, passwordHash }) {
      await replacePassword(tx, platform, account, passwordHash);
      return { tokenId: randomUUID() };
    },
  });
}
