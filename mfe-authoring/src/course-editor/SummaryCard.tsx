import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { counted } from '@vetportal/shared-ui/format';
import { Chip, Notice, Panel } from '@vetportal/shared-ui/page';
import { UploadProgress } from '@vetportal/shared-ui/upload';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useCurriculum } from '../curriculum/api';
import { progressOf } from './completeness';
import styles from './CourseEditor.module.css';
import { PreviewButton } from './PreviewButton';
import { PublishButton } from './PublishButton';
import type { CourseForm, Setback } from './use-course-form';

interface Props {
  course?: AuthoredCourse;
  details: CourseForm;
  onSave: () => void;
}

const uploading = 'Uploading content. Please wait...';

export function SummaryCard({ course, details, onSave }: Props): ReactNode {
  const { form, unsaved, hasImage, missing, setback, upload } = details;
  const chapters = useCurriculum(course?.course_id).data;
  const published = course?.is_published === 'PUBLISHED';
  const status = course && (
    <Chip tone={published ? 'success' : 'warning'}>{published ? 'Published' : 'Unpublished'}</Chip>
  );

  return (
    <aside className={styles.summary} aria-label="Summary">
      <Panel title="Summary" actions={status}>
        {course && <p className={styles.name}>{course.course_title}</p>}
        <ul className={styles.parts}>
          {progressOf(form.values, hasImage).map(([part, percent]) => (
            <li key={part}>
              {part} <strong>{percent}%</strong>
              <progress aria-label={part} max={100} value={percent} />
            </li>
          ))}
          <li>
            Curriculum{' '}
            <strong>{course && !chapters ? '…' : counted(chapters?.length ?? 0, 'chapter')}</strong>
          </li>
        </ul>
        {setback && <SetbackNotice setback={setback} />}
        <UploadProgress upload={upload} label={uploading} />
        <div className={styles.buttons}>
          {course && <PublishButton course={course} chapters={chapters} unsaved={unsaved} />}
          <Button
            type={!course || unsaved ? 'primary' : 'default'}
            disabled={!unsaved || missing.length > 0}
            loading={form.isSubmitting}
            onClick={onSave}
          >
            {course ? 'Save edited data' : 'Proceed to curriculum'}
          </Button>
          {missing.length > 0 && <p>Still needed: {missing.join(', ')}.</p>}
          {course && <PreviewButton course={course} />}
        </div>
      </Panel>
    </aside>
  );
}

function SetbackNotice({ setback }: { setback: Setback }): ReactNode {
  if ('reason' in setback) {
    return (
      <Notice tone="error">
        <strong>{setback.heading}</strong> {setback.reason}
      </Notice>
    );
  }
  return (
    <Notice tone="error">
      <strong>Not saved yet.</strong> Another admin changed this course while you were editing it.
      The form now has their changes and yours. Check it, then save again.
      {setback.clashes.length > 0 && (
        <>
          {' '}
          Saving will replace what they put here:
          <ul className={styles.clashes}>
            {setback.clashes.map(({ label, theirs }, index) => (
              <li key={index}>
                <strong>{label}:</strong> {theirs || 'nothing'}
              </li>
            ))}
          </ul>
        </>
      )}
    </Notice>
  );
}
