import type { AuthoredCourse } from '@vetportal/contract/authoring';
import { getPublishBlocker, type AuthoredChapter } from '@vetportal/contract/authoring-curriculum';
import { listRuleChanges } from '@vetportal/contract/course-rule-settings';
import { defaultRules } from '@vetportal/contract/course-rules';
import { formatCredit } from '@vetportal/contract/numbers';
import { useNavigate } from '@vetportal/module-kit/router';
import { AnnouncementOffer } from '@vetportal/shared-ui/announcement';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { useSetStatus } from '../course-list/api';
import { draftAnnouncement } from './draft-announcement';

interface Props {
  course: AuthoredCourse;
  /** Undefined while they load. */
  chapters?: AuthoredChapter[];
  unsaved: boolean;
}

export function PublishButton({ course, chapters, unsaved }: Props): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const setStatus = useSetStatus();
  const navigate = useNavigate();
  const unpublished = course.is_published === 'UNPUBLISHED';
  const blocker = unpublished && chapters && getPublishBlocker(chapters);
  // The details and the curriculum are fetched separately, so use the older of their revisions.
  const revision = Math.min(course.overall_revision, chapters?.[0]?.overall_revision ?? Infinity);

  async function publish(overall_revision?: number): Promise<void> {
    const body = {
      course_id: course.course_id,
      is_published: 'PUBLISHED',
      overall_revision,
    } as const;
    await setStatus.mutateAsync({ body });
    const state = { announcement: draftAnnouncement(course) };
    if (!unsaved) void navigate('/courses?tab=published', { state });
  }

  return (
    <>
      <Button
        type={unsaved ? 'default' : 'primary'}
        disabled={!unpublished || !chapters || Boolean(blocker)}
        onClick={() => setConfirming(true)}
      >
        Publish course
      </Button>
      {blocker && <p>{blocker}</p>}
      {setStatus.isSuccess && unsaved && <AnnouncementOffer draft={draftAnnouncement(course)} />}
      {confirming && (
        <Confirm
          question="Do you want to publish the course?"
          revision={revision}
          onYes={publish}
          onClose={() => setConfirming(false)}
        >
          <p>
            <strong>{course.course_title}</strong> has {pluralize(course.lesson_count, 'lesson')}.
            It will be offered to vets in: {course.course_country.join(', ')}.
          </p>
          {course.credit && (
            <p>
              It gives {formatCredit(course.credit)}. Accreditation number:{' '}
              {course.accreditation_number || 'none'}.
            </p>
          )}
          {course.credit && listRuleChanges(defaultRules, course.rules).length === 0 && (
            <Notice tone="warning">
              It sets no rules, so a vet can earn that credit without playing a recording.
            </Notice>
          )}
          {unsaved && <Notice tone="warning">Edits that you have not saved are left out.</Notice>}
        </Confirm>
      )}
    </>
  );
}
