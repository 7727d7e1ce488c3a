import type { ActivityKind } from '@vetportal/contract/certificates';
import * as calls from '@vetportal/contract/evaluations';
import { useAction, useAnswer, type ApiQuery } from '@vetportal/module-kit';

export function useEvaluationForm(kind: ActivityKind, id: number): ApiQuery<calls.EvaluationForm> {
  return useAnswer(
    kind === 'course' ? calls.readCourseEvaluation : calls.readWebinarEvaluation,
    kind === 'course' ? { body: { course_id: id } } : { body: { webinar_id: id } },
  );
}

const submitOptions = {
  success: ({ message }: { message: string }) => message,
  inlineFailure: true,
};

export function useSubmitEvaluation(
  kind: ActivityKind,
  id: number,
): (answers: calls.EvaluationAnswers) => Promise<unknown> {
  const forCourse = useAction(calls.submitCourseEvaluation, submitOptions);
  const forWebinar = useAction(calls.submitWebinarEvaluation, submitOptions);
  return (answers) =>
    kind === 'course'
      ? forCourse.mutateAsync({ body: { ...answers, course_id: id } })
      : forWebinar.mutateAsync({ body: { ...answers, webinar_id: id } });
}
