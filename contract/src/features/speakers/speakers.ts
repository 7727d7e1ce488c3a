import { boolean, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { id, listOf, messageResponse, numeric, text } from '../../http/fields';

/** The name is empty until the speaker has entered it. */
const speakerAccount = object({ speaker_account_id: numeric(), name: text(), email: text() });

/** An admin whose role is `speaker`. The names that vets see on content are separate from it. */
export type SpeakerAccount = InferType<typeof speakerAccount>;

/** What a course or webinar says about who may change it. */
export const contentAccessFields = {
  /** Empty for a speaker. */
  assigned_speakers: listOf(speakerAccount),
  /** Why the caller may see it but not change it. Null if they may change it. */
  read_only_reason: text().nullable(),
};

/** Who a course or webinar is assigned to, and whether the caller may change it. */
export interface ContentAccess {
  assigned_speakers: SpeakerAccount[];
  read_only_reason: string | null;
}

export const listSpeakers = defineCall({
  method: 'GET',
  path: '/api/speakers/admin/accounts/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'List the speakers that a course or webinar can be assigned to',
  response: listOf(speakerAccount),
});

const assignCall = {
  method: 'POST',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  response: messageResponse,
} as const;

const assignment = object({ speaker_account_id: id(), assigned: boolean().required() });

/** A speaker, and whether to assign them or take the assignment away. */
export type Assignment = InferType<typeof assignment>;

export const assignCourseSpeaker = defineCall({
  ...assignCall,
  path: '/api/courses/admin/assign_speaker/',
  summary: 'Assign a course to a speaker, who is told by mail, or take it away',
  body: assignment.shape({ course_id: id() }),
});

export const assignWebinarSpeaker = defineCall({
  ...assignCall,
  path: '/api/webinars/admin/assign_speaker/',
  summary: 'Assign a webinar to a speaker, who is told by mail, or take it away',
  body: assignment.shape({ webinar_id: id() }),
});
