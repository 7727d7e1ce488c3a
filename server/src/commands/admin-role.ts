import { countries } from '@vetportal/contract/countries';
import { roles } from '@vetportal/contract/permissions';
import { toAdminRole, type AdminRole } from '../features/accounts';

export interface RoleOptions {
  role?: string;
  country?: string[];
}

function parseChoice<Choice extends string>(
  option: string,
  typed: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
  if (!choice) throw new Error(`${option} must be one of ${choices.join(', ')}, not "${typed}".`);
  return choice;
}

/** What `--role` and `--country` ask for, in any case of letters. Undefined if neither is given. */
export function parseRoleOptions(options: RoleOptions): AdminRole | undefined {
  const chosen = (options.country ?? []).map((name) => parseChoice('--country', name, countries));
  if (options.role === undefined) {
    if (chosen.length > 0) throw new Error('--country needs --role admin.');
    return undefined;
  }
  const role = parseChoice('--role', options.role, roles);
  if (role === 'admin' && chosen.length === 0) {
    throw new Error(`--role admin needs at least one --country: ${countries.join(' or ')}.`);
  }
  return toAdminRole(role, chosen);
}
