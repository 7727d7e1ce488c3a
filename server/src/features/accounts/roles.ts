import { countries, type Country } from '@vetportal/contract/countries';
import { rolePermissions, type Role } from '@vetportal/contract/permissions';
import type { Caller } from '../../platform/http/access';
import type { Account } from './tables';

type AdminAccess = Pick<Caller, 'role' | 'adminCountries' | 'permissions'>;

/**
 * What an account may do as an admin, and where. A vet has no role, and so nothing. Nor has
 * an admin who must first set up an authenticator app.
 */
export function getAdminAccess(
  { role, adminCountries }: Pick<Account, 'role' | 'adminCountries'>,
  mustSetUpApp: boolean,
): AdminAccess {
  return {
    role,
    adminCountries: role === 'master' ? countries : adminCountries,
    permissions: role && !mustSetUpApp ? rolePermissions[role] : [],
  };
}

/** An admin's role and countries, as their account stores them. */
export interface AdminRole {
  role: Role;
  adminCountries: Country[];
}

export const toAdminRole = (role: Role, chosen: readonly Country[] = []): AdminRole => ({
  role,
  adminCountries: role === 'admin' ? countries.filter((country) => chosen.includes(country)) : [],
});

/** Throws for a vet's account. */
export function getAdminRole({ id, role, adminCountries }: Account): AdminRole {
  if (!role) throw new Error(`Account ${id} has no role.`);
  return { role, adminCountries };
}
