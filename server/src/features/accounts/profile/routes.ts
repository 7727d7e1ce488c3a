import * as calls from '@vetportal/contract/accounts';
import * as licenceCalls from '@vetportal/contract/licence';
import { setOwnName } from '@vetportal/contract/own-account';
import { ForbiddenError } from '../../../platform/errors';
import type { Feature } from '../../../platform/feature';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { eraseAccounts } from './erasure';
import { confirmPassword } from '../passwords/passwords';
import { saveLicence } from './licence';
import { streamPersonalData } from './personal-data';
import { saveAdminName, saveProfile } from './profile';
import { loadProfileResponse, withProfileStatus } from '../responses';

export function profileRoutes(api: Api, platform: Platform, features: readonly Feature[]): void {
  const context = { ...platform, features };

  api.handle(calls.readProfile, ({ caller }) => loadProfileResponse(platform, caller.id));

  api.handle(calls.saveProfile, async ({ tx, caller, body, files }) => {
    const card = files.get('business_card_url')?.key;
    await saveProfile(tx, context, caller.id, { form: body, card });
    return withProfileStatus(await loadProfileResponse({ ...platform, db: tx }, caller.id));
  });

  api.handle(licenceCalls.saveLicence, async ({ tx, caller, body }) => {
    await saveLicence(tx, context, caller, body);
    return { message: 'Your licence details are saved' };
  });

  api.handle(setOwnName, async ({ tx, caller, body }) => {
    if (caller.audience !== 'admin') throw new ForbiddenError('Change your name in your profile.');
    await saveAdminName(tx, platform, caller, body.full_name);
    return { message: 'Your name is saved' };
  });

  api.handle(calls.downloadMyData, ({ caller, reply }) => {
    reply.header('content-disposition', 'attachment; filename="my-data.json"');
    return streamPersonalData(platform, features, caller.id);
  });

  api.handle(calls.createMyDataLink, ({ caller }) =>
    platform.downloadLinks.create(caller, calls.downloadMyData),
  );

  api.handle(calls.deleteMyAccount, {
    async prepare({ body, ...client }) {
      if (client.caller.audience === 'admin') {
        throw new ForbiddenError('An admin cannot delete their account.');
      }
      const confirmation = { field: 'password', password: body.password };
      await confirmPassword(platform, client, confirmation);
    },
    async run({ tx, caller }) {
      await eraseAccounts(tx, platform, [caller.id], caller);
      return { message: 'Your account has been deleted' };
    },
  });
}
