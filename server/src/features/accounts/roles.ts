import { countries } from '@vetportal/contract/countries';
import { rolePermissions } from '@vetportal/contract/permissions';
import type { Caller } from '../../platform/http/access';
import type { Account } from './tables';

type AdminAccess = Pick<Caller, 'role' | 'adminCountries' | 'permissions'>;

/** What an account may do as an admin, and where. A vet has no role, and so nothing. */
export function getAdminAccess({
  role,
  adminCountries,
}: Pick<Account, 'role' | 'adminCountries'>): AdminAccess {
  return {
    role,
    adminCountries: role === 'master' ? countries : adminCountries,
    permissions: role ? rolePermissions[role] : [],
  };
}
