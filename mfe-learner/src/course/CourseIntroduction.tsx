import { describeCourse, type CourseDetails } from '@vetportal/contract/learning';
import { useApi } from '@vetportal/module-kit';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import { Button } from 'antd';
import type { ReactNode } from 'react';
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
          <p className={styles.soft}>Learn at your own pace, and finish with a certificate.</p>
        </div>
      </div>
      <CourseRules course={course} />
      <AboutCourse course={course} />
      <CourseCards course={course} enrolled={false} />
    </>
  );
}
