import type { Audience } from '@vetportal/contract/audience';
import type { Permission } from '@vetportal/contract/permissions';

/** Whether this user has the permission that a manifest's entry asks of admins. */
export function isPermitted(
  { permission }: { permission?: Permission },
  audience: Audience,
  permissions: readonly Permission[] = [],
): boolean {
  return audience !== 'admin' || !permission || permissions.includes(permission);
}
