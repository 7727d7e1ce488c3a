import type { Country } from '@vetportal/contract/countries';
import type { ContentAccess, SpeakerAccount } from '@vetportal/contract/speakers';
import type { SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { ForbiddenError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import { getScopeRefusal, overlapsAdminCountries, type Ownership } from '../../platform/http/scope';
import { isAssignedTo } from './assignments';
import type { AssignmentTable } from './tables';

/** What decides who may see and change a course or webinar. */
interface Content {
  countries: readonly Country[];
  speakers: SpeakerAccount[];
  isDraft: boolean;
}

/** The rows of `content` that are offered in an admin's countries, or assigned to a speaker. */
export function isContentInScope(
  caller: Caller,
  content: Record<'id' | 'countries', PgColumn>,
  assignments: AssignmentTable,
): SQL | undefined {
  return caller.role === 'speaker'
    ? isAssignedTo(assignments, content.id, caller.id)
    : overlapsAdminCountries(caller, content.countries);
}

export function toOwnership({ countries, speakers, isDraft }: Content): Ownership {
  return { countries, speakerIds: speakers.map((each) => each.speaker_account_id), isDraft };
}

const editCall = { kind: 'mutation', permission: 'content.edit' } as const;

export function toContentAccessResponse(caller: Caller, content: Content): ContentAccess {
  return {
    assigned_speakers: caller.role === 'speaker' ? [] : content.speakers,
    read_only_reason: getScopeRefusal(caller, editCall, toOwnership(content)),
  };
}

/** The scope of an edit that sets the countries: the content as it is, and as it would become. */
export function withNewCountries(saved: Ownership[], countries: readonly Country[]): Ownership[] {
  return saved.flatMap((content) => [content, { ...content, countries }]);
}

/** Where content is offered decides which admins manage it, so a speaker cannot change that. */
export function assertMaySetCountries(
  caller: Caller,
  saved: readonly Country[],
  wanted: readonly Country[],
  field: string,
): void {
  const isSame =
    saved.every((each) => wanted.includes(each)) && wanted.every((each) => saved.includes(each));
  if (isSame || caller.permissions.includes('content.manage')) return;
  throw new ForbiddenError('Only an admin can change the countries.', {
    code: 'out_of_scope',
    field,
  });
}
