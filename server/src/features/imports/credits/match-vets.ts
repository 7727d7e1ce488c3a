import type { Country } from '@vetportal/contract/countries';
import { indianStates } from '@vetportal/contract/indian-states';
import { and, gt, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { isInAdminCountries } from '../../../platform/http/scope';
import { accounts } from '../../accounts';
import { pauseForOthers } from '../batches';
import { quote, type Reading } from '../sheet/cells';
import type { CreditEntry } from './credit-sheet';

export interface Vet {
  id: number;
  email: string;
  name: string;
  country: Country;
  registrationNumber: string;
}

export type FindVet = (
  entry: Pick<CreditEntry, 'email' | 'registrationNumber' | 'name'>,
) => Reading<Vet>;

const pageSize = 2000;

/** The caller's approved and suspended vets. The other country's are as unknown as strangers. */
export async function loadVets(db: Db, caller: Caller): Promise<Vet[]> {
  const { id, email, name, country, registrationNumber, status } = accounts;
  const isOwn = and(
    inArray(status, ['approved', 'suspended']),
    isInAdminCountries(caller, country),
  );
  const vets: Vet[] = [];
  for (;;) {
    const page = await db
      .select({ id, email, name, country, registrationNumber })
      .from(accounts)
      .where(and(isOwn, gt(id, vets.at(-1)?.id ?? 0)))
      .orderBy(id)
      .limit(pageSize);
    vets.push(...page.map((vet) => ({ ...vet, country: vet.country ?? 'India' })));
    if (page.length < pageSize) return vets;
    await pauseForOthers();
  }
}

/** "kvc/0123" and "KVC 123" are one number, but "1/234" and "12/34" are two. */
const toNumberKey = (number: string) =>
  (number.toUpperCase().match(/\p{L}+|\d+/gu) ?? [])
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join(' ');

/** Without titles and initials, which sheets write in many ways. */
const listNameWords = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\b(?:dra?|doc|prof|mrs|dvm)\b/g, '')
    .match(/[\p{L}\p{M}]{3,}/gu) ?? [];

/** Whether the names have a word in common, or one of them has none to compare. */
function mayBeSamePerson(first: string, second: string): boolean {
  const [words, others] = [listNameWords(first), listNameWords(second)];
  return words.length === 0 || others.length === 0 || words.some((word) => others.includes(word));
}

/** Each state council may have issued a number once. Past that, it tells no one apart. */
const maxHolders = indianStates.length;

export function createVetFinder(vets: Vet[]): FindVet {
  const byEmail = new Map(vets.map((vet) => [vet.email, vet]));
  const byNumber = new Map<string, Vet[]>();
  for (const vet of vets) {
    const key = toNumberKey(vet.registrationNumber);
    if (key) byNumber.set(key, [...(byNumber.get(key) ?? []).slice(-maxHolders), vet]);
  }

  return ({ email, registrationNumber, name }) => {
    const key = toNumberKey(registrationNumber);
    const number = `the registration number ${quote(registrationNumber)}`;
    const holders = byNumber.get(key) ?? [];
    const owner = byEmail.get(email);
    if (owner && toNumberKey(owner.registrationNumber) === key) return { value: owner };

    // Another council may have given the same number to someone else, who need not be a member.
    const named = holders.filter((vet) => mayBeSamePerson(vet.name, name));
    const [holder, otherHolder] = holders.length > maxHolders ? holders : named;
    if (owner) {
      return holder
        ? { reason: `${email} and ${number} belong to different members` }
        : { value: owner };
    }
    if (otherHolder) return { reason: `Several members have ${number}. Give the e-mail address` };
    if (holder) {
      const note = `No member has the address ${email}, so the credit goes to ${holder.name}, who has ${number}.`;
      return { value: holder, note: email && note };
    }
    if (holders[0]) {
      return { reason: `${holders[0].name} has ${number}, but this row is for ${quote(name)}` };
    }
    const sought = [email && `the address ${email}`, registrationNumber && number];
    return { reason: `None of your approved members has ${sought.filter(Boolean).join(' or ')}` };
  };
}
