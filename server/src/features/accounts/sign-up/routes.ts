import * as calls from '@vetportal/contract/credentials';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { checkCode } from '../codes/codes';
import { sendCode } from '../codes/send-code';
import { toLoginResponse } from '../responses';
import { allowSignUp, finishSignUp } from './sign-up';

export function signUpRoutes(api: Api, platform: Platform): void {
  api.handle(calls.beginSignUp, {
    prepare: ({ body, ...client }) => allowSignUp(platform, client, body),
    run: async ({ tx }, allowed) =>
      allowed
        ? { message: 'OTP sent', authId: await sendCode(tx, platform, allowed) }
        : { message: 'Account Already Exists', authId: null },
  });

  api.handle(calls.finishSignUp, {
    prepare: ({ body, ...client }) => checkCode(platform, client, 'sign-up', body),
    run: async ({ tx, body, ...client }) => ({
      ...toLoginResponse(await finishSignUp(tx, platform, client, body)),
      message: 'Account created. Please create your profile.',
    }),
  });
}
