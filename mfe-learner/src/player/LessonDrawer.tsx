import type { Chapter, CourseDetails } from '@vetportal/contract/learning';
import { useLeaveGuard } from '@vetportal/module-kit';
import { unsavedQuestion } from '@vetportal/shared-ui/navigation';
import { ChapterList, lockedMessage } from '@vetportal/shared-ui/course';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { EmptyState, useWideScreen } from '@vetportal/shared-ui/page';
import { Button, Drawer } from 'antd';
import { FileX, ListOrdered, Lock, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { CourseProgress } from '../catalog/CourseProgress';
import { removeDraft, useDraftKey } from '../quiz/draft-storage';
import { QuizPlayer } from '../quiz/QuizPlayer';
import { FileLesson } from './FileLesson';
import { OnwardButton } from './OnwardButton';
import styles from './Player.module.css';
import { Stage } from './Stage';
import { lessonIn, useLessonAddress } from './use-lesson-address';

interface Props {
  course: CourseDetails;
  chapters: Chapter[];
  lessonId: number;
}

export function LessonDrawer({ course, chapters, lessonId }: Props): ReactNode {
  const titleId = useId();
  const wide = useWideScreen();
  const address = useLessonAddress();
  const draftKey = useDraftKey(lessonId);
  const [listing, setListing] = useState(false);
  const [attempting, setAttempting] = useState(false);
  const [cancelling, setCancelling] = useState(false);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  // Changing lesson unmounts the focused button, so move the focus to the title.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), [lessonId]);

  const allowLeaving = useLeaveGuard(
    attempting,
    unsavedQuestion,
    (from, to) => from.pathname !== to?.pathname || lessonIn(to.search) !== lessonId,
  );
  const close = () => (attempting ? setCancelling(true) : address.close());

  const { chapter, lesson } = locate(chapters, lessonId);
  const list = (
    <nav className={styles.list} aria-label="Lessons">
      <CourseProgress percent={course.course_completion} />
      <ChapterList
        compact
        chapters={chapters}
        currentId={lessonId}
        onOpen={({ course_level2_id: id }) => {
          setListing(false);
          address.open(id);
        }}
      />
    </nav>
  );
  // On a phone, video and audio leave room for the list below. Other lessons need the whole screen.
  const listBelow = !wide && !chapter?.locked && /Video|Audio/.test(lesson?.file_type ?? '');
  const listOnDemand = !wide && !listBelow;
  const onward = <OnwardButton chapters={chapters} lessonId={lessonId} />;

  function player(): ReactNode {
    if (!lesson || chapter.locked) {
      const why = lesson
        ? { icon: Lock, title: lockedMessage }
        : { icon: FileX, title: 'This lesson is no longer part of the course' };
      return (
        <Stage bar={onward}>
          <EmptyState {...why} />
        </Stage>
      );
    }
    const place = {
      course_id: course.course_id,
      chapter_id: chapter.course_level1_id,
      lesson_id: lessonId,
    };
    const shared = { lesson, place, onward };
    return lesson.file_type === 'Quiz' ? (
      <QuizPlayer key={lessonId} {...shared} onAttempting={setAttempting} />
    ) : (
      <FileLesson key={lessonId} {...shared} cover={course.sas_image_path}>
        {listBelow && list}
      </FileLesson>
    );
  }

  return (
    <Drawer
      open
      placement="bottom"
      size={wide ? 'calc(100dvh - 32px)' : '100dvh'}
      closable={false}
      aria-labelledby={titleId}
      classNames={{ section: styles.drawer }}
      styles={{ body: { padding: 0 } }}
      onClose={close}
    >
      <div className={styles.layout}>
        <div className={styles.header}>
          <div>
            <p>
              {chapter && `Chapter ${chapter.sequence_id} · `}
              {course.course_title}
            </p>
            <h2 ref={title} id={titleId} tabIndex={-1}>
              {lesson?.content_name ?? 'Lesson'}
            </h2>
          </div>
          {listOnDemand && (
            <Button
              color={listing ? 'primary' : 'default'}
              variant={listing ? 'filled' : 'text'}
              aria-label="Lessons"
              aria-expanded={listing}
              icon={<ListOrdered size={22} />}
              onClick={() => setListing(!listing)}
            />
          )}
          <Button type="text" aria-label="Close" icon={<X size={22} />} onClick={close} />
        </div>
        <div className={styles.main} inert={listOnDemand && listing}>
          {player()}
        </div>
        {(wide || (listOnDemand && listing)) && <div className={styles.side}>{list}</div>}
      </div>
      {cancelling && (
        <Confirm
          danger
          question="Do you want to cancel this quiz attempt?"
          onYes={() => {
            removeDraft(draftKey);
            allowLeaving();
            address.close();
          }}
          onClose={() => setCancelling(false)}
        >
          <p>Your answers so far will not be kept. You can start again at any time.</p>
        </Confirm>
      )}
    </Drawer>
  );
}

function locate(chapters: Chapter[], lessonId: number) {
  for (const chapter of chapters) {
    const lesson = chapter.lessons.find((each) => each.course_level2_id === lessonId);
    if (lesson) return { chapter, lesson };
  }
  return {};
}
