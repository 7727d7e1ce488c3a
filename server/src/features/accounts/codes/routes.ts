import * as calls from '@vetportal/contract/credentials';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { allowResend, sendCode } from './send-code';

export function codeRoutes(api: Api, platform: Platform): void {
  api.handle(calls.resendCode, {
    prepare: ({ body, ...client }) => allowResend(platform, client, body.authId),
    async run({ tx }, allowed) {
      await sendCode(tx, platform, allowed);
      const sent = allowed.purpose === 'recovery' ? 'OTP or link' : 'OTP';
      return { message: `A new ${sent} has been sent` };
    },
  });
}
