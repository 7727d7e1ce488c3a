import { describeCourse, type CourseDetails } from '@vetportal/contract/learning';
import { useApi } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { ChapterList } from '@vetportal/shared-ui/course';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import type { ReactNode } from 'react';
import { useLessonRoute } from '../player/use-lesson-route';
import { AboutCourse } from './AboutCourse';
import { useEnrol } from './api';
import styles from './Course.module.css';
import { CourseCards } from './CourseCards';
import { CourseHeading } from './CourseHeading';
import { CourseRules } from './CourseRules';
import { EarnedCreditNotice } from './EarnedCreditNotice';

/** What a vet sees before enrolling. */
export function CourseIntroduction({ course }: { course: CourseDetails }): ReactNode {
  const api = useApi();
  const enrol = useEnrol();
  const { lessonId } = useLessonRoute();
  const wanted = course.outline[0]?.lessons.find((lesson) => lesson.course_level2_id === lessonId);
  const input = { body: { course_id: course.course_id } };
  return (
    <>
      <div className={styles.introduction}>
        {course.sas_video_path ? (
          <MediaPlayer
            kind="video"
            title={`Preview of ${course.course_title}`}
            src={course.sas_video_path}
            poster={course.sas_image_path}
            renditions={course.video_renditions}
            renewRenditions={async () => (await api(describeCourse, input)).video_renditions}
            renew={async () => (await api(describeCourse, input)).sas_video_path}
          />
        ) : (
          <img className={styles.cover} src={course.sas_image_path ?? undefined} alt="" />
        )}
        <div className={styles.enrolPanel}>
          <CourseHeading course={course} />
          <EarnedCreditNotice course={course} />
          <Button
            type="primary"
            size="large"
            loading={enrol.isPending}
            onClick={() => enrol.mutate(input)}
          >
            Enroll
          </Button>
          <p className={styles.soft}>
            {wanted
              ? `Enroll, and “${wanted.content_name}” opens at once.`
              : 'Learn at your own pace, and finish with a certificate.'}
          </p>
        </div>
      </div>
      <AboutCourse course={course} />
      {course.outline.length > 0 && (
        <>
          <h2 className={styles.sectionTitle}>Course content</h2>
          <ChapterList chapters={course.outline} />
        </>
      )}
      <CourseRules course={course} />
      <CourseCards course={course} enrolled={false} />
    </>
  );
}
