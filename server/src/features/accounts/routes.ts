import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { logins } from './tables';

const statusOnWire = {
  incomplete: 'Incomplete_Profile',
  awaiting: 'Unregistered',
  vet: 'registered',
  admin: 'registered',
} as const;

export function accountRoutes(api: Api, { db }: Platform): void {
  api.handle(refreshLogin, ({ caller }) => ({
    id: caller.id,
    email: caller.email,
    full_name: caller.name,
    user_type: caller.audience === 'admin' ? ('Admin' as const) : ('Vet' as const),
    registration_status: statusOnWire[caller.audience],
    user_status: statusOnWire[caller.audience],
    country: caller.country,
  }));

  api.handle(revokeLogin, async ({ caller }) => {
    await db.delete(logins).where(eq(logins.id, caller.loginId));
  });
}
