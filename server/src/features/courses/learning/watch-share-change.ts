import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { loadCurriculum } from '../curriculum';
import type { Course } from '../tables';
import {
  finishIfComplete,
  intArraySql,
  listCourseProgress,
  lockAccounts,
  unlockChapters,
} from './progress';
import { completions, playbacks } from './tables';
import { getUnlocksAfterLesson } from './unlocking';
import { getRequiredSeconds, isRecording } from './watched-time';

/**
 * Call this after a course's share has been lowered, with its row still locked. Each vet who has
 * played enough of a recording completes it, with the chapters and the certificate that follow.
 */
export async function applyLowerWatchShare(tx: Db, course: Course, now: Date): Promise<void> {
  const outline = await loadCurriculum(tx, course.id);
  const recordings = outline.flatMap((chapter) => chapter.lessons).filter(isRecording);
  const required = recordings.map((lesson) => ({
    id: lesson.id,
    file: lesson.file,
    seconds: getRequiredSeconds(lesson, course.rules),
  }));
  const { rows } = await tx.execute<{ enrolmentId: number; lessonIds: number[] }>(sql`
    select ${playbacks.enrolmentId} as "enrolmentId", json_agg(required.id) as "lessonIds"
    from json_to_recordset(${JSON.stringify(required)}::text::json)
      as required (id int, file text, seconds int)
    join ${playbacks} on ${playbacks.lessonId} = required.id
    where required.seconds
        <= case when ${playbacks.playedIn} = required.file then ${playbacks.playedSeconds} else 0 end
      and not exists (select from ${completions}
        where ${completions.enrolmentId} = ${playbacks.enrolmentId}
          and ${completions.lessonId} = required.id)
    group by 1`);
  if (rows.length === 0) return;

  const earned = new Map(rows.map((row) => [row.enrolmentId, row.lessonIds]));
  const learners = await lockAccounts(
    tx,
    (await listCourseProgress(tx, course.id)).filter((each) => earned.has(each.enrolmentId)),
  );
  const changes = learners.map((progress) => {
    const lessonIds = earned.get(progress.enrolmentId) ?? [];
    const completed = new Set(progress.completed);
    const chapterIds = lessonIds.flatMap((lessonId) => {
      const unlocked = getUnlocksAfterLesson(lessonId, outline, completed);
      completed.add(lessonId);
      return unlocked;
    });
    return { progress: { ...progress, completed }, lessonIds, chapterIds };
  });

  const enrolmentIds = changes.flatMap((each) =>
    each.lessonIds.map(() => each.progress.enrolmentId),
  );
  await tx.execute(sql`
    insert into ${completions} (enrolment_id, lesson_id, completed_at)
    select *, ${now.toISOString()}::timestamptz
    from unnest(${intArraySql(enrolmentIds)}, ${intArraySql(changes.flatMap((each) => each.lessonIds))})`);
  await unlockChapters(tx, changes);
  await finishIfComplete(
    tx,
    { course, outline },
    changes.map((each) => each.progress),
    now,
  );
}
