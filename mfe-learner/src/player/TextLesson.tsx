import type { Lesson } from '@vetportal/contract/learning';
import { viewLessonText, type LessonText } from '@vetportal/contract/text-lessons';
import { useAnswer } from '@vetportal/module-kit';
import { LessonTextView } from '@vetportal/shared-ui/lesson-text';
import { Answered } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import type { LessonKey } from './api';
import { LessonFrame } from './LessonFrame';
import { renderFirstProblem } from './ProblemNotice';
import { SaveLessonButton } from './SaveLessonButton';
import { useOpeningRecord } from './use-opening-record';

interface Props {
  lesson: Lesson;
  lessonKey: LessonKey;
  nextButton: ReactNode;
}

/** A lesson that was written in the portal. It is complete once its text is on the screen. */
export function TextLesson(props: Props): ReactNode {
  const text = useAnswer(viewLessonText, { body: { course_level2_id: props.lessonKey.lesson_id } });
  if (text.data) return <OpenText {...props} text={text.data} />;
  return (
    <LessonFrame footer={props.nextButton}>
      <Answered query={text} missingTitle="This lesson is no longer part of the course">
        {() => null}
      </Answered>
    </LessonFrame>
  );
}

function OpenText({
  lesson,
  lessonKey,
  nextButton,
  text,
}: Props & { text: LessonText }): ReactNode {
  const opening = useOpeningRecord(lessonKey, lesson);
  return (
    <LessonFrame footer={nextButton} notice={renderFirstProblem(opening)}>
      <LessonTextView text={text} />
      <SaveLessonButton lesson={lesson} courseId={lessonKey.course_id} />
    </LessonFrame>
  );
}
