import type { CourseDetails, Lesson } from '@vetportal/contract/learning';
import { formatDuration } from '@vetportal/shared-ui/format';
import { RatingInput } from '@vetportal/shared-ui/rating';
import { Button } from 'antd';
import { Award, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseProgress } from '../catalog/CourseProgress';
import { useRateCourse } from './api';
import styles from './Course.module.css';

interface Props {
  course: CourseDetails;
  lessons: Lesson[];
  onOpen: (lesson: Lesson) => void;
  /** Omitted while the certificate tab is open. */
  onCertificate?: () => void;
}

/** The vet's progress, with a button to continue the course or view the certificate. */
export function NextStep({ course, lessons, onOpen, onCertificate }: Props): ReactNode {
  const finished = course.course_completion === 100;
  const next = lessons.find((lesson) => lesson.continue_here);
  return (
    <section className={styles.nextStep} aria-label="Your progress">
      <CourseProgress percent={course.course_completion} />
      {next && (
        <>
          <div>
            <p className={styles.soft}>{formatResumeHint(next)}</p>
            <strong>{next.content_name}</strong>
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
      {finished && onCertificate && (
        <Button type="primary" size="large" icon={<Award size={18} />} onClick={onCertificate}>
          View certificate
        </Button>
      )}
    </section>
  );
}

function formatResumeHint({ position, file_type: type }: Lesson): string {
  if (!position) return 'Up next';
  return `You stopped at ${type === 'Reading Material' ? `page ${position}` : formatDuration(position)}`;
}

function CourseRating({ course }: { course: CourseDetails }): ReactNode {
  const rate = useRateCourse();
  return (
    <RatingInput
      label="Rate this Course"
      value={rate.isPending ? rate.variables.body.course_rating : course.user_rating}
      onChange={(score) => {
        rate.mutate({ body: { course_id: course.course_id, course_rating: score } });
      }}
    />
  );
}
