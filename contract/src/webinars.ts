import { object, type InferType } from 'yup';
import { listOf, numeric, text } from './fields';

/** What anyone may know of a published webinar: no meeting link, and no file but its picture. */
export const webinarSummary = object({
  webinar_id: numeric(),
  webinar_title: text(),
  webinar_description: text(),
  webinar_category: text(),
  /** DD-MM-YYYY, in UTC. */
  webinar_date: text(),
  /** HH:mm, in UTC. An end before the start is on the next day. */
  webinar_start_time: text(),
  webinar_end_time: text(),
  /** The same two moments in ISO 8601. */
  starts_at: text(),
  ends_at: text(),
  speaker: listOf(
    object({ speaker_id: numeric(), speaker_name: text(), speaker_description: text() }),
  ),
  sas_webinarimage_path: text(),
});

/** A webinar as the home pages list it. Its page is `/webinarVetDetail?id=`. */
export type WebinarSummary = InferType<typeof webinarSummary>;
