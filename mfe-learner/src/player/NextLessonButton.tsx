import type { Chapter } from '@vetportal/contract/learning';
import { Button } from '@vetportal/shared-ui/button';
import { ArrowRight, Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { getNextLesson } from './next-lesson';
import styles from './Player.module.css';
import { useLessonRoute } from './use-lesson-route';

interface Props {
  chapters: Chapter[];
  lessonId: number;
}

/** Opens the next lesson, or the certificate after the last one. */
export function NextLessonButton({ chapters, lessonId }: Props): ReactNode {
  const lessonRoute = useLessonRoute();
  const next = getNextLesson(chapters, lessonId);
  if (!next && chapters[0]?.course_completion === 100) return <CertificateLink />;
  return (
    <>
      <p className={styles.upNext}>
        {next && (
          <>
            Up next <strong>{next.content_name}</strong>
          </>
        )}
      </p>
      <Button
        type="primary"
        size="large"
        icon={<ArrowRight size={18} />}
        iconPlacement="end"
        disabled={!next}
        onClick={() => next && lessonRoute.open(next.course_level2_id)}
      >
        Next lesson
      </Button>
    </>
  );
}

export function CertificateLink(): ReactNode {
  const { showCertificate } = useLessonRoute();
  return (
    <Button type="primary" size="large" icon={<Award size={18} />} onClick={showCertificate}>
      View certificate
    </Button>
  );
}
