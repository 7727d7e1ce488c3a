import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { useCan } from '@vetportal/module-kit';
import { AssignedSpeakersMeta } from '@vetportal/shared-ui/content-access';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { LinkButton } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { Eye, Globe, Pencil, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CourseTotals } from './CourseTotals';
import { useDeleteCourse, useSetStatus } from './api';

export function CourseCard({ course }: { course: AuthoredCourse }): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const published = course.is_published === 'PUBLISHED';
  const Confirmation = published ? ConfirmUnpublish : ConfirmDelete;
  const canEdit = !course.read_only_reason;
  const canManage = useCan('content.manage') && canEdit;
  const editorPath = `/newCourse?id=${course.course_id}`;

  return (
    <>
      <Card
        title={course.course_title}
        to={editorPath}
        image={course.sas_image_path}
        badge={pluralize(course.lesson_count, 'lesson')}
        eyebrow={course.course_category}
        footer={
          <>
            <LinkButton to={editorPath} icon={canEdit ? <Pencil size={16} /> : <Eye size={16} />}>
              {canEdit ? 'Edit' : 'View'}
            </LinkButton>
            {canManage && (
              <Button type="text" danger={!published} onClick={() => setConfirming(true)}>
                {published ? 'Unpublish course' : 'Delete'}
              </Button>
            )}
          </>
        }
      >
        <CardMeta icon={UserRound}>
          {course.speaker.map((creator) => creator.speaker_name).join(', ')}
        </CardMeta>
        <CardMeta icon={Globe}>
          {[course.course_country.join(', '), course.course_language, course.species].join(' · ')}
        </CardMeta>
        <AssignedSpeakersMeta speakers={course.assigned_speakers} />
        <CourseTotals course={course} />
      </Card>
      {confirming && <Confirmation course={course} onClose={() => setConfirming(false)} />}
    </>
  );
}

interface ConfirmationProps {
  course: AuthoredCourse;
  onClose: () => void;
}

function ConfirmUnpublish({ course, onClose }: ConfirmationProps): ReactNode {
  const setStatus = useSetStatus();
  const body = { course_id: course.course_id, is_published: 'UNPUBLISHED' } as const;
  return (
    <Confirm
      question="Do you want to unpublish the course?"
      revision={course.overall_revision}
      onYes={(overall_revision) => setStatus.mutateAsync({ body: { ...body, overall_revision } })}
      onClose={onClose}
    >
      <p>
        <strong>{course.course_title}</strong> will leave the lists and take no new enrolments. Vets
        who are already enrolled keep it.
      </p>
    </Confirm>
  );
}

function ConfirmDelete({ course, onClose }: ConfirmationProps): ReactNode {
  const remove = useDeleteCourse();
  return (
    <Confirm
      danger
      question="Do you want to delete the course?"
      revision={course.overall_revision}
      onYes={(overall_revision) =>
        remove.mutateAsync({ params: { id: course.course_id }, query: { overall_revision } })
      }
      onClose={onClose}
    >
      <p>
        <strong>{course.course_title}</strong> and its {pluralize(course.lesson_count, 'lesson')}{' '}
        will be deleted for good. {pluralize(course.enrolled_count, 'vet')} will lose their
        progress.
        {course.completed_count > 0 && ' Certificates already earned stay valid.'}
      </p>
    </Confirm>
  );
}
