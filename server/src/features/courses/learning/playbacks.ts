import { countSeconds, type PlayedRange } from '@vetportal/contract/played-ranges';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareSql } from '../../../platform/db/prepared';
import { expectOne } from '../../../platform/db/rows';
import type { EnrolledLesson } from './access';
import { vetIdParam } from './cards';
import { enrolments, playbackClocks, playbacks } from './tables';
import { continueSitting, creditRanges, startSitting, type Sitting } from './watched-time';

/** What a player tells of a recording. Opening it tells neither. */
export interface PlaybackReport {
  position?: number;
  played?: PlayedRange[];
  /** Whether it has waited on the device for a connection. */
  wasOffline?: boolean;
}

const param = (name: string) => sql.placeholder(name);
const toMsSql = (time: unknown) => sql`(extract(epoch from ${time}) * 1000)::float8`;

interface PlaybackState {
  spentUntil: number;
  enrolledAt: number;
  saved: (Sitting & { playedIn: string; played: PlayedRange[]; position: number }) | null;
}

const loadPlaybackState = prepareSql<PlaybackState>(sql`
  select coalesce(${toMsSql(playbackClocks.spentUntil)}, 0) as "spentUntil",
    ${toMsSql(enrolments.enrolledAt)} as "enrolledAt",
    (select json_build_object('playedIn', ${playbacks.playedIn}, 'played', ${playbacks.played},
        'position', ${playbacks.position}, 'startedAt', ${toMsSql(playbacks.sittingStartedAt)},
        'lastContactAt', ${toMsSql(playbacks.lastContactAt)})
      from ${playbacks} where ${playbacks.enrolmentId} = ${enrolments.id}
        and ${playbacks.lessonId} = ${param('lessonId')}) as saved
  from ${enrolments}
  left join ${playbackClocks} on ${playbackClocks.accountId} = ${enrolments.accountId}
  where ${enrolments.id} = ${param('enrolmentId')}`);

const savePlayback = prepareSql(sql`
  with clock as (
      insert into ${playbackClocks} (account_id, spent_until)
      values (${vetIdParam}, ${param('spentUntil')})
      on conflict (account_id) do update set spent_until = excluded.spent_until),
    first_lesson as (
      update ${enrolments} set last_lesson_id = ${param('lessonId')}
      where ${enrolments.id} = ${param('enrolmentId')} and ${enrolments.lastLessonId} is null)
  insert into ${playbacks} (enrolment_id, lesson_id, played_in, played, played_seconds, position,
    sitting_started_at, last_contact_at)
  values (${param('enrolmentId')}, ${param('lessonId')}, ${param('file')},
    ${param('played')}::text::jsonb, ${param('playedSeconds')}, ${param('position')},
    ${param('startedAt')}, ${param('lastContactAt')})
  on conflict (enrolment_id, lesson_id) do update set played_in = excluded.played_in,
    played = excluded.played, played_seconds = excluded.played_seconds,
    position = excluded.position, sitting_started_at = excluded.sitting_started_at,
    last_contact_at = excluded.last_contact_at`);

const toTimestamp = (ms: number) => new Date(ms).toISOString();

/**
 * Call this after `lockEnrolment`, which makes a vet's reports take turns, whatever their course.
 * Returns the seconds of the recording credited in all.
 */
export async function recordPlayback(
  tx: Db,
  { progress: { enrolmentId, vetId }, lesson }: EnrolledLesson,
  report: PlaybackReport,
  date: Date,
): Promise<number> {
  const now = date.getTime();
  const ids = { enrolmentId, vetId, lessonId: lesson.id };
  const { saved, enrolledAt, spentUntil } = expectOne(await loadPlaybackState(tx, ids));
  // If a report comes first, the call that opened the recording was lost, or was never made.
  const openedAt = report.played ? Math.max(enrolledAt, spentUntil) : now;
  const sitting = continueSitting(
    saved ?? startSitting(openedAt),
    lesson.seconds,
    now,
    report.wasOffline,
  );
  const before = saved?.playedIn === lesson.file ? saved : { played: [], position: 0 };
  const after = creditRanges(
    { played: before.played, spentUntil },
    { ranges: report.played ?? [], lessonSeconds: lesson.seconds, sitting, now },
  );
  const playedSeconds = countSeconds(after.played);
  await savePlayback(tx, {
    ...ids,
    file: lesson.file,
    played: JSON.stringify(after.played),
    playedSeconds,
    position: report.position ?? before.position,
    spentUntil: toTimestamp(after.spentUntil),
    startedAt: toTimestamp(sitting.startedAt),
    lastContactAt: toTimestamp(sitting.lastContactAt),
  });
  return playedSeconds;
}

/** The credited seconds of a lesson's current file. */
export async function loadPlayedRanges(
  db: Db,
  { progress, lesson }: EnrolledLesson,
): Promise<PlayedRange[]> {
  const [playback] = await db
    .select({ played: playbacks.played, playedIn: playbacks.playedIn })
    .from(playbacks)
    .where(and(eq(playbacks.enrolmentId, progress.enrolmentId), eq(playbacks.lessonId, lesson.id)));
  return playback?.playedIn === lesson.file ? playback.played : [];
}
