import type { CourseSummary } from '@vetportal/contract/course-card';
import type { Resume } from '@vetportal/contract/home';
import type { WebinarSummary } from '@vetportal/contract/webinars';
import { Link } from '@vetportal/module-kit/router';
import { describeLesson } from '@vetportal/shared-ui/course';
import { formatLength, formatWeekdayAndTime } from '@vetportal/shared-ui/format';
import { LinkButton } from '@vetportal/shared-ui/page';
import { getPictureSources } from '@vetportal/shared-ui/signed-url';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseProgress } from '../catalog/CourseProgress';
import { formatResumeHint } from '../course/resume-hint';
import styles from './NextUp.module.css';

export function ResumeCard({
  lesson,
  course,
}: {
  lesson: Resume;
  course: CourseSummary;
}): ReactNode {
  return (
    <section className={styles.resume} aria-label="Resume">
      {course.sas_image_path && (
        <img alt="" loading="lazy" {...getPictureSources(course.sas_image_path, '240px')} />
      )}
      <div>
        <p className={styles.eyebrow}>{formatResumeHint(lesson)}</p>
        <h2>{lesson.content_name}</h2>
        <p className={styles.soft}>
          {describeLesson(lesson)} · {course.course_title}
        </p>
        <CourseProgress percent={course.course_completion} />
      </div>
      <LinkButton
        type="primary"
        size="large"
        icon={<Play size={18} />}
        to={`/course/${course.course_id}?lesson=${lesson.course_level2_id}`}
      >
        Resume
      </LinkButton>
    </section>
  );
}

export function NextWebinar({ webinar }: { webinar: WebinarSummary }): ReactNode {
  const seconds = (Date.parse(webinar.ends_at) - Date.parse(webinar.starts_at)) / 1000;
  return (
    <section className={styles.webinar} aria-label="Next webinar">
      <p className={styles.eyebrow}>Next webinar</p>
      <h2>
        <Link to={`/webinarVetDetail?id=${webinar.webinar_id}`}>{webinar.webinar_title}</Link>
      </h2>
      <p className={styles.soft}>
        {formatWeekdayAndTime(webinar.starts_at)} · {formatLength(seconds)}
      </p>
    </section>
  );
}
