import type { Attendee, ReportPair } from '@vetportal/contract/webinars-attendance';
import { and, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { isInAdminCountries } from '../../../platform/http/scope';
import { accounts, isMember, loadCurrentEmails } from '../../accounts';
import { webinarAttendance, webinarEnrolments } from '../tables';
import { loadAttendees } from './attendees';
import type { Participant } from './report';
import { splitName } from './suggest-vets';

/** A person in a report, and the vet who gets their time. */
export interface Match {
  participant: Participant;
  vet?: Attendee;
  /** Whether an admin chose the vet. */
  paired: boolean;
}

/** A vet may have changed their address since the meeting, or since registering for it. */
export async function addCurrentEmails(db: Db, people: Participant[]): Promise<Participant[]> {
  const current = await loadCurrentEmails(
    db,
    people.flatMap(({ emails }) => emails),
  );
  return people.map((person) => ({
    ...person,
    emails: [...person.emails, ...person.emails.flatMap((email) => current.get(email) ?? [])],
  }));
}

/**
 * The approved vets who are enrolled, already have minutes, are paired, or have a listed address.
 * An address alone finds only the admin's own vets, or a made-up report could give credit to any.
 */
export function loadConcernedVets(
  db: Db,
  admin: Caller,
  webinarId: number,
  participants: Participant[],
  pairs: ReportPair[],
): Promise<Attendee[]> {
  const addresses = sql.param(participants.flatMap(({ emails }) => emails));
  const pairedIds = sql.param(pairs.map(({ user_id }) => user_id));
  const isConcerned = or(
    and(
      sql`${accounts.email} in (select unnest(${addresses}::text[]))`,
      isInAdminCountries(admin, accounts.country),
    ),
    sql`${accounts.id} in (select unnest(${pairedIds}::int[]))`,
    isNotNull(webinarEnrolments.enrolledAt),
    isNotNull(webinarAttendance.minutes),
  );
  return loadAttendees(db, webinarId, and(isMember, isConcerned));
}

/** The admin's vets whom `names` may stand for: those who enrolled, and any of the same name. */
export async function loadSuggestibleVets(
  db: Db,
  admin: Caller,
  webinarId: number,
  names: string[],
): Promise<Attendee[]> {
  if (names.length === 0) return [];
  const plainNames = sql.param(names.map((name) => splitName(name).join(' ')));
  const plainName = sql`regexp_replace(replace(fold(${accounts.name}), '.', ''), '^dr ', '')`;
  const isCandidate = or(
    isNotNull(webinarEnrolments.enrolledAt),
    sql`${plainName} in (select fold(unnest(${plainNames}::text[])))`,
  );
  const inScope = isInAdminCountries(admin, accounts.country);
  return loadAttendees(db, webinarId, and(isMember, inScope, isCandidate));
}

/** Matches by address, or else by an admin's pair. A name alone never matches. */
export function matchVets(
  participants: Participant[],
  vets: Attendee[],
  pairs: ReportPair[],
): Match[] {
  const vetsByEmail = new Map(vets.map((vet) => [vet.email, vet]));
  const vetsById = new Map(vets.map((vet) => [vet.user_id, vet]));
  const matches = new Map<number, Match>();
  for (const participant of participants) {
    const vet = participant.emails.map((email) => vetsByEmail.get(email)).find(Boolean);
    matches.set(participant.line, { participant, vet, paired: false });
  }
  for (const { line, user_id } of pairs) {
    const [match, vet] = [matches.get(line), vetsById.get(user_id)];
    if (!match || match.vet) {
      const message = `Line ${line} is not an unmatched row, so it cannot be paired.`;
      throw new ValidationError(message, { field: 'pairs' });
    }
    if (!vet) {
      const message = `Line ${line} is paired with someone who is not an approved vet.`;
      throw new ValidationError(message, { field: 'pairs' });
    }
    matches.set(line, { ...match, vet, paired: true });
  }
  return [...matches.values()];
}
