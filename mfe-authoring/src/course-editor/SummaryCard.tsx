import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { useCan } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { pluralize } from '@vetportal/shared-ui/format';
import { Chip, LinkButton, Notice, Panel } from '@vetportal/shared-ui/page';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import { CourseTotals } from '../course-list/CourseTotals';
import { useCurriculum } from '../curriculum/api';
import { getSectionProgress } from './completeness';
import styles from './CourseEditor.module.css';
import { CourseSpeakers } from './CourseSpeakers';
import { PreviewButton } from './PreviewButton';
import { PublishButton } from './PublishButton';
import type { CourseDetails } from './use-course-details';

interface Props {
  course?: AuthoredCourse;
  details: CourseDetails;
  onSave: () => void;
}

const uploadLabel = 'Uploading content. Please wait...';

export function SummaryCard({ course, details, onSave }: Props): ReactNode {
  const { form, hasImage, missing, failure, upload } = details;
  const unsaved = form.dirty;
  const chapters = useCurriculum(course?.course_id).data;
  const published = course?.is_published === 'PUBLISHED';
  const canPublish = useCan('content.manage');
  const canSeeVets = useCan('vets.manage');
  const canEdit = !course?.read_only_reason;
  const status = course && (
    <Chip tone={published ? 'success' : 'warning'}>{published ? 'Published' : 'Unpublished'}</Chip>
  );

  return (
    <aside className={styles.summary} aria-label="Summary">
      <Panel title="Summary" actions={status}>
        {course && <p className={styles.name}>{course.course_title}</p>}
        {course && <CourseTotals course={course} />}
        <ul className={styles.parts}>
          {canEdit &&
            getSectionProgress(form.values, hasImage).map(([part, percent]) => (
              <li key={part}>
                {part} <strong>{percent}%</strong>
                <progress aria-label={part} max={100} value={percent} />
              </li>
            ))}
          <li>
            Curriculum{' '}
            <strong>
              {course && !chapters ? '…' : pluralize(chapters?.length ?? 0, 'chapter')}
            </strong>
          </li>
        </ul>
        {failure && (
          <Notice tone="error">
            <strong>{failure.heading}</strong> {failure.reason}
          </Notice>
        )}
        <div className={styles.buttons}>
          {course && canEdit && canPublish && (
            <PublishButton course={course} chapters={chapters} unsaved={unsaved} />
          )}
          {canEdit && (
            <Button
              type={!course || unsaved ? 'primary' : 'default'}
              disabled={!unsaved || missing.length > 0}
              loading={form.isSubmitting}
              onClick={onSave}
            >
              {course ? 'Save edited data' : 'Proceed to curriculum'}
            </Button>
          )}
          <UploadProgress upload={upload} label={uploadLabel} />
          {missing.length > 0 && <p>Still needed: {missing.join(', ')}.</p>}
          {course && <PreviewButton course={course} />}
          {course && canSeeVets && (published || course.enrolled_count > 0) && (
            <LinkButton to={`/management/reports/course/${course.course_id}`}>
              Completion report
            </LinkButton>
          )}
          {canEdit && !canPublish && <p>When the course is ready, ask an admin to publish it.</p>}
        </div>
      </Panel>
      {course && <CourseSpeakers course={course} />}
    </aside>
  );
}
