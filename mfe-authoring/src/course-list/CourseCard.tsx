import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { useCan } from '@vetportal/module-kit';
import { useNavigate } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { CreditMeta } from '@vetportal/shared-ui/certificate';
import { AssignedSpeakersMeta } from '@vetportal/shared-ui/content-access';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatLength, pluralize } from '@vetportal/shared-ui/format';
import { Card, CardMeta } from '@vetportal/shared-ui/list';
import { LinkButton } from '@vetportal/shared-ui/page';
import { Copy, Eye, Globe, Pencil, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CourseTotals } from './CourseTotals';
import { useDeleteCourse, useDuplicateCourse, useSetStatus } from './api';

const confirmations = { copy: ConfirmCopy, unpublish: ConfirmUnpublish, delete: ConfirmDelete };

export function CourseCard({ course }: { course: AuthoredCourse }): ReactNode {
  const [confirming, setConfirming] = useState<keyof typeof confirmations>();
  const published = course.is_published === 'PUBLISHED';
  const Confirmation = confirming && confirmations[confirming];
  const canEdit = !course.read_only_reason;
  const canManage = useCan('content.manage') && canEdit;
  const [hours = 0, minutes = 0] = course.course_duration.split(':').map(Number);
  const editorPath = `/newCourse?id=${course.course_id}`;

  return (
    <>
      <Card
        title={course.course_title}
        to={editorPath}
        image={course.sas_image_path}
        badge={`${pluralize(course.lesson_count, 'lesson')} · ${formatLength(hours * 3600 + minutes * 60)}`}
        eyebrow={course.course_category}
        corner={
          canManage && (
            <Button
              type="text"
              title="Copy"
              aria-label={`Copy ${course.course_title}`}
              icon={<Copy size={18} />}
              onClick={() => setConfirming('copy')}
            />
          )
        }
        footer={
          <>
            <LinkButton to={editorPath} icon={canEdit ? <Pencil size={16} /> : <Eye size={16} />}>
              {canEdit ? 'Edit' : 'View'}
            </LinkButton>
            {canManage && (
              <Button
                type="text"
                danger={!published}
                onClick={() => setConfirming(published ? 'unpublish' : 'delete')}
              >
                {published ? 'Unpublish course' : 'Delete'}
              </Button>
            )}
          </>
        }
      >
        <CardMeta icon={UserRound} oneLine>
          {course.speaker.map((creator) => creator.speaker_name).join(', ')}
        </CardMeta>
        <CardMeta icon={Globe}>
          {[course.course_country.join(', '), course.course_language, course.species].join(' · ')}
        </CardMeta>
        <CreditMeta credit={course.credit} />
        <AssignedSpeakersMeta speakers={course.assigned_speakers} />
        <CourseTotals course={course} />
      </Card>
      {Confirmation && <Confirmation course={course} onClose={() => setConfirming(undefined)} />}
    </>
  );
}

interface ConfirmationProps {
  course: AuthoredCourse;
  onClose: () => void;
}

function ConfirmCopy({ course, onClose }: ConfirmationProps): ReactNode {
  const duplicate = useDuplicateCourse();
  const navigate = useNavigate();

  async function copy(): Promise<void> {
    const created = await duplicate.mutateAsync({ body: { course_id: course.course_id } });
    void navigate(`/newCourse?id=${created.course_id}`);
  }

  return (
    <Confirm question="Do you want to copy the course?" onYes={copy} onClose={onClose}>
      <p>
        You get an unpublished copy of <strong>{course.course_title}</strong>, with its lessons,
        quizzes and rules, and none of its vets.
      </p>
      {course.accreditation_number && (
        <p>Its accreditation number is left for you to enter, since each programme has its own.</p>
      )}
    </Confirm>
  );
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
