import { rateCourse, type CourseDetails, type Lesson } from '@vetportal/contract/learning';
import { planCourse } from '@vetportal/contract/offline-plans';
import { useWaiting } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { describeLesson } from '@vetportal/shared-ui/course';
import { EvaluateButton } from '@vetportal/shared-ui/evaluation';
import { SaveOfflineButton } from '@vetportal/shared-ui/offline';
import { RatingInput } from '@vetportal/shared-ui/rating';
import { Award, CircleDashed, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseProgress } from '../catalog/CourseProgress';
import { useRateCourse } from './api';
import styles from './Course.module.css';
import { formatResumeHint } from './resume-hint';
import { listStepsLeft } from './steps-left';

interface Props {
  course: CourseDetails;
  lessons: Lesson[];
  onOpen: (lesson: Lesson) => void;
  /** Omitted while the certificate tab is open. */
  onCertificate?: () => void;
}

/** The vet's progress, what is left to do, and the buttons that do it. */
export function NextStep({ course, lessons, onOpen, onCertificate }: Props): ReactNode {
  const finished = course.course_completion === 100;
  const next = lessons.find((lesson) => lesson.continue_here);
  const steps = listStepsLeft(course, lessons);
  const waits = course.certificate_outlook.waiting?.waits_for ?? [];
  const needsDetails = waits.some((wait) => wait !== 'evaluation');
  const needsEvaluation = waits.includes('evaluation');
  // The certificate tab has its own button for an evaluation that the certificate waits for.
  const offersEvaluation = finished && !course.evaluated && (onCertificate ?? !needsEvaluation);
  return (
    <section className={styles.nextStep} aria-label="Your progress">
      <CourseProgress percent={course.course_completion} />
      {steps.length > 0 && (
        <div>
          <p className={styles.soft}>Left to do</p>
          <ul className={styles.steps} aria-label="Left to do">
            {steps.map((step) => (
              <li key={step}>
                <CircleDashed size={16} /> {step}
              </li>
            ))}
          </ul>
        </div>
      )}
      {next && (
        <>
          <div>
            <p className={styles.soft}>{formatResumeHint(next)}</p>
            <strong>{next.content_name}</strong>
            <p className={styles.soft}>{describeLesson(next)}</p>
          </div>
          <Button
            type={finished ? 'default' : 'primary'}
            size="large"
            icon={<Play size={18} />}
            onClick={() => onOpen(next)}
          >
            Continue
          </Button>
        </>
      )}
      {finished && <CourseRating course={course} />}
      {offersEvaluation && (
        <EvaluateButton kind="course" id={course.course_id} primary={needsEvaluation} />
      )}
      {finished && onCertificate && (needsDetails || !needsEvaluation) && (
        <Button
          type={needsEvaluation ? 'default' : 'primary'}
          size={needsEvaluation ? undefined : 'large'}
          icon={<Award size={18} />}
          onClick={onCertificate}
        >
          {needsDetails ? 'Give licence details' : 'View certificate'}
        </Button>
      )}
      {lessons.length > 0 && (
        <SaveOfflineButton
          ids={[`course/${course.course_id}`]}
          call={planCourse}
          body={{ course_id: course.course_id }}
          hasRenditions={lessons.some(({ renditions }) => renditions.length > 0)}
        />
      )}
    </section>
  );
}

function CourseRating({ course }: { course: CourseDetails }): ReactNode {
  const rate = useRateCourse(course.course_title);
  const waiting = useWaiting(rateCourse).find(({ course_id }) => course_id === course.course_id);
  return (
    <RatingInput
      label="Rate this Course"
      value={
        rate.isPending
          ? rate.variables.body.course_rating
          : (waiting?.course_rating ?? course.user_rating)
      }
      onChange={(score) => {
        rate.mutate({ body: { course_id: course.course_id, course_rating: score } });
      }}
    />
  );
}
