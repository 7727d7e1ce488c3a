import type { Account } from '@vetportal/contract/host';

/** The name, or until there is one, the part of the address before the @. */
export function nameOf({ name, email }: Account): string {
  return name || email.replace(/@.*/, '');
}

/** The first word of the name. Many vets put a title before it, which alone would greet no one. */
export function greetingFor(account: Account): { called: string; initial: string } {
  const [, titles = '', word = ''] =
    /^((?:(?:dra?|prof)(?:\.\s*|\s+))*)(\S+)/i.exec(nameOf(account)) ?? [];
  return { called: titles + word, initial: [...word.toUpperCase()][0] ?? '' };
}
