import type { Account } from '@vetportal/contract/host';

/** The name, or until there is one, the part of the address before the @. */
export function nameOf({ name, email }: Account): string {
  return name || email.replace(/@.*/, '');
}

export function firstWordOf(account: Account): string {
  return nameOf(account).replace(/\s.*/, '');
}
