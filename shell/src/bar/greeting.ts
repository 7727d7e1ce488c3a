import type { Account } from '@vetportal/contract/host';

/** The account's name or, until it has one, the part of its email address before the @. */
export function nameOf({ name, email }: Account): string {
  return name || email.replace(/@.*/, '');
}

/** The first name with any titles before it. The first word alone would often be just "Dr". */
export function greetingFor(account: Account): { called: string; initial: string } {
  const [, titles = '', word = ''] =
    /^((?:(?:dra?|prof)(?:\.\s*|\s+))*)(\S+)/i.exec(nameOf(account)) ?? [];
  return { called: titles + word, initial: [...word.toUpperCase()][0] ?? '' };
}
