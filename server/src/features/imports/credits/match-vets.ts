import type { Country } from '@vetportal/contract/countries';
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

export type FindVet = (entry: Pick<CreditEntry, 'email' | 'registrationNumber'>) => Reading<Vet>;

const pageSize = 2000;

/** The caller's approved and suspended vets. The other country's are as unknown as strangers. */
export async function loadVets(db: Db, caller: Caller): Promise<Vet[]> {
  const { id, email, name, country, registrationNumber, status } = accounts;
  const isOwn = and(inArray(status, ['approved', 'suspended']), isInAdminCountries(caller, country));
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

export function createVetFinder(vets: Vet[]): FindVet {
  const byEmail = new Map(vets.map((vet) => [vet.email, vet]));
  const byNumber = new Map<string, Vet[]>();
  for (const vet of vets) {
    const key = toNumberKey(vet.registrationNumber);
    if (key) byNumber.set(key, [...(byNumber.get(key) ?? []).slice(-1), vet]);
  }

  return ({ email, registrationNumber }) => {
    const key = toNumberKey(registrationNumber);
    const number = `the registration number ${quote(registrationNumber)}`;
    const [holder, otherHolder] = byNumber.get(key) ?? [];
    const owner = byEmail.get(email);
    if (owner) {
      const isContradicted = holder && toNumberKey(owner.registrationNumber) !== key;
      return isContradicted
        ? { reason: `${email} and ${number} belong to different members` }
        : { value: owner };
    }
    if (otherHolder) return { reason: `Several members have ${number}. Give the e-mail address` };
    if (holder) {
      const note = `No member has the address ${email}, so the credit goes to ${holder.name}, who has ${number}.`;
      return { value: holder, note: email && note };
    }
    const sought = [email && `the address ${email}`, registrationNumber && number];
    return { reason: `None of your approved members has ${sought.filter(Boolean).join(' or ')}` };
  };
}
