import { indianStates } from '@vetportal/contract/indian-states';
import { ZxcvbnFactory, type MatchExtended } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

// Words that an attacker would try first on this portal, and that the general lists lack.
const localWords = `
  india bharat philippines pilipinas filipino pinoy vetportal portal vet veterinary veterinarian
  doctor doktor clinic hospital college student animal admin mumbai bombay bengaluru bangalore
  hyderabad ahmedabad chennai madras kolkata calcutta surat pune jaipur lucknow kanpur nagpur indore
  thane bhopal visakhapatnam patna vadodara ghaziabad ludhiana agra nashik rajkot varanasi srinagar
  amritsar ranchi coimbatore madurai raipur guwahati mysuru mysore kochi bhubaneswar noida gurgaon
  thiruvananthapuram trivandrum dehradun bareilly manila quezon caloocan davao cebu zamboanga taguig
  antipolo pasig cagayan paranaque makati bacolod iloilo baguio cavite laguna batangas pampanga
  bulacan luzon visayas mindanao`
  .trim()
  .split(/\s+/);
const states = indianStates.map((state) => state.toLowerCase().replaceAll(' ', ''));

const zxcvbn = new ZxcvbnFactory({
  dictionary: { ...dictionary, local: [...localWords, ...states] },
  graphs: adjacencyGraphs,
});

const minScore = 3;

const reasons: Partial<Record<string, string>> = {
  userInputs: 'it is built on your own name or details',
  local: 'it is built on a place or a word that many people here would choose',
  dictionary: 'it is built on a common password or word',
  spatial: 'it follows a row of keys',
  repeat: 'it repeats itself',
  sequence: 'it has a run such as abc or 123',
  date: 'it is built on a date',
  regex: 'it is built on a year',
};

const getReason = (match: MatchExtended) =>
  reasons[String(match.dictionaryName)] ?? reasons[match.pattern];

/** Why the password is easy to guess, or null. `details` are the owner's name, city and so on. */
export function findWeakness(password: string, details: string[]): string | null {
  const words = details.flatMap((detail) => {
    const parts = detail.split(/[^\p{L}\p{M}]+/u);
    return [detail, parts.join(''), ...parts].filter((word) => word.length > 2);
  });
  const { score, sequence } = zxcvbn.check(password, words);
  if (score >= minScore) return null;
  const longestFirst = sequence.toSorted((a, b) => b.token.length - a.token.length);
  return longestFirst.map(getReason).find(Boolean) ?? 'it is too short';
}
