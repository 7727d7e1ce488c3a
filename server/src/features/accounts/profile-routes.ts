import * as calls from '@vetportal/contract/accounts';
import type { Feature } from '../../platform/feature';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import { eraseAccounts } from './decisions';
import { confirmPassword } from './passwords';
import { allPersonalData } from './personal-data';
import { saveProfile } from './profile';
import { profileOnWire, withProfileStatus } from './wire';

export function profileRoutes(api: Api, platform: Platform, features: readonly Feature[]): void {
  const { db } = platform;

  api.handle(calls.readProfile, ({ caller }) => profileOnWire(platform, caller.id));

  api.handle(calls.saveProfile, async ({ caller, body, files }) => {
    const card = files.get('business_card_url')?.key;
    await db.transaction((tx) => saveProfile(tx, platform, caller.id, { form: body, card }));
    return withProfileStatus(await profileOnWire(platform, caller.id));
  });

  api.handle(calls.downloadMyData, ({ caller, reply }) => {
    reply.header('content-disposition', 'attachment; filename="my-data.json"');
    return allPersonalData(platform, features, caller.id);
  });

  api.handle(calls.deleteMyAccount, async ({ caller, body, request: { ip } }) => {
    if (caller.audience === 'admin')
      throw new Refusal(403, 'An admin cannot delete their account.');
    const typed = { field: 'password', password: body.password };
    await confirmPassword(platform, { email: caller.email, ip }, typed);
    await db.transaction((tx) => eraseAccounts(tx, platform, [caller.id]));
    return { message: 'Your account has been deleted' };
  });
}
