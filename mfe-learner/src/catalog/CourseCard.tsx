import type { CourseSummary } from '@vetportal/contract/course-card';
import { joinList, When } from '@vetportal/module-kit/prerender';
import { CreditMeta } from '@vetportal/shared-ui/certificate';
import { formatLength } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { Stars } from '@vetportal/shared-ui/rating';
import { Clock, Languages, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseProgress } from './CourseProgress';

interface Props {
  course: CourseSummary;
  /** The link's target. Defaults to the course page. */
  to?: string;
  headingLevel?: 2 | 3;
  /** A control beside the title, such as `CourseBookmark`. */
  corner?: ReactNode;
}

export function formatCreatorNames(course: CourseSummary): string {
  return joinList(course.speaker, (creator) => creator.speaker_name, ', ');
}

export function CourseCard({ course, to, headingLevel, corner }: Props): ReactNode {
  return (
    <Card
      title={course.course_title}
      to={to ?? `/course/${course.course_id}`}
      image={course.sas_image_path}
      eyebrow={course.course_category}
      headingLevel={headingLevel}
      corner={corner}
      badge={
        <>
          <Clock size={13} />
          {formatLength(course.duration_seconds)}
        </>
      }
      footer={
        <>
          <When value={course.enrolled}>
            <CourseProgress percent={course.course_completion} />
          </When>
          <Stars value={course.avg_rating} />
        </>
      }
    >
      <CardMeta icon={UserRound} oneLine>
        {formatCreatorNames(course)}
      </CardMeta>
      <CardMeta icon={Languages}>{course.course_language}</CardMeta>
      <CreditMeta credit={course.credit} />
    </Card>
  );
}
