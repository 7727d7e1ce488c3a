import { describeWaits, type CertificateWait } from '@vetportal/contract/certificate-waits';
import type { CourseDetails, Lesson } from '@vetportal/contract/learning';
import { countSeconds } from '@vetportal/contract/played-ranges';
import { formatDuration, pluralize } from '@vetportal/shared-ui/format';

/** What stands between an enrolled vet and the certificate, in the order in which it is done. */
export function listStepsLeft(course: CourseDetails, lessons: Lesson[]): string[] {
  const { rules, evaluated, certificate_outlook: outlook } = course;
  // Lessons that were added, and rules that were set, after a vet finished ask nothing of them.
  if (course.course_completion === 100) return listWaitSteps(outlook.waiting?.waits_for ?? []);
  const evaluation = rules.evaluation_required && !evaluated ? (['evaluation'] as const) : [];
  return [
    ...listLessonSteps(lessons, rules.pass_mark),
    ...listWaitSteps([...evaluation, ...outlook.missing_details]),
  ];
}

function listLessonSteps(lessons: Lesson[], passMark: number): string[] {
  const left = lessons.filter((lesson) => !lesson.completion_status);
  const toPlay = left.filter((lesson) => lesson.required_seconds > 0);
  const toPass = left.filter((lesson) => lesson.file_type === 'Quiz').length;
  const toOpen = left.length - toPlay.length - toPass;
  // The player adds credited seconds before the lesson is fetched again as complete.
  const secondsLeft = toPlay
    .map((lesson) => lesson.required_seconds - countSeconds(lesson.played))
    .filter((seconds) => seconds > 0);
  const total = secondsLeft.reduce((sum, seconds) => sum + seconds, 0);
  return [
    total > 0 && `Play ${formatDuration(total)} of ${pluralize(secondsLeft.length, 'recording')}`,
    toOpen > 0 && `Open ${pluralize(toOpen, 'lesson')}`,
    toPass > 0 && `Pass ${toPass} ${toPass === 1 ? 'quiz' : 'quizzes'} with ${passMark}% or above`,
  ].filter((step) => step !== false);
}

function listWaitSteps(waits: CertificateWait[]): string[] {
  const details = waits.filter((wait) => wait !== 'evaluation');
  return [
    waits.includes('evaluation') && 'Evaluate the course',
    details.length > 0 && `Give ${describeWaits(details)}`,
  ].filter((step) => step !== false);
}
