import type { Account } from '@vetportal/contract/host';

/** The account's name or, until it has one, the part of its email address before the @. */
export function getDisplayName({ name, email }: Account): string {
  return name || email.replace(/@.*/, '');
}

/** The first name with any titles before it. The first word alone would often be just "Dr". */
export function getGreeting(account: Account): { shortName: string; initial: string } {
  const [, titles = '', word = ''] =
    /^((?:(?:dra?|prof)(?:\.\s*|\s+))*)(\S+)/i.exec(getDisplayName(account)) ?? [];
  return { shortName: titles + word, initial: [...word.toUpperCase()][0] ?? '' };
}
