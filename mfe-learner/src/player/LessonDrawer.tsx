import type { Chapter, CourseDetails } from '@vetportal/contract/learning';
import { useLeaveGuard } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { unsavedChangesPrompt } from '@vetportal/shared-ui/navigation';
import { ChapterList, lockedMessage } from '@vetportal/shared-ui/course';
import { Confirm, Drawer } from '@vetportal/shared-ui/dialog';
import { EmptyState, useSidewaysPhone, useWideScreen } from '@vetportal/shared-ui/page';
import { FileX, ListOrdered, Lock, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { CourseProgress } from '../catalog/CourseProgress';
import { removeDraft, useDraftKey } from '../quiz/draft-storage';
import { QuizPlayer } from '../quiz/QuizPlayer';
import { FileLesson } from './FileLesson';
import { NextLessonButton } from './NextLessonButton';
import styles from './Player.module.css';
import { LessonFrame } from './LessonFrame';
import { TextLesson } from './TextLesson';
import { parseLessonId, useLessonRoute } from './use-lesson-route';

interface Props {
  course: CourseDetails;
  chapters: Chapter[];
  lessonId: number;
}

export function LessonDrawer({ course, chapters, lessonId }: Props): ReactNode {
  const titleId = useId();
  const sideways = useSidewaysPhone();
  const wide = useWideScreen() && !sideways;
  const lessonRoute = useLessonRoute();
  const draftKey = useDraftKey(lessonId);
  const [listOpen, setListOpen] = useState(false);
  const [attempting, setAttempting] = useState(false);
  const [cancelling, setCancelling] = useState(false);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  // Changing lesson unmounts the focused button, so move the focus to the title.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), [lessonId]);

  const allowLeaving = useLeaveGuard(
    attempting,
    unsavedChangesPrompt,
    (from, to) => from.pathname !== to?.pathname || parseLessonId(to.search) !== lessonId,
  );
  const close = () => (attempting ? setCancelling(true) : lessonRoute.close());

  const { chapter, lesson } = findLessonAndChapter(chapters, lessonId);
  const list = (
    <nav className={styles.list} aria-label="Lessons">
      <CourseProgress percent={course.course_completion} />
      <ChapterList
        compact
        chapters={chapters}
        currentId={lessonId}
        onOpen={({ course_level2_id: id }) => {
          setListOpen(false);
          lessonRoute.open(id);
        }}
      />
    </nav>
  );
  // On a phone, video and audio leave room for the list below. Other lessons need the whole screen.
  const listBelow = !wide && !chapter?.locked && /Video|Audio/.test(lesson?.file_type ?? '');
  const listOnDemand = !wide && !listBelow;
  const nextButton = <NextLessonButton chapters={chapters} lessonId={lessonId} />;

  function renderPlayer(): ReactNode {
    if (!lesson || chapter.locked) {
      const emptyState = lesson
        ? { icon: Lock, title: lockedMessage }
        : { icon: FileX, title: 'This lesson is no longer part of the course' };
      return (
        <LessonFrame footer={nextButton}>
          <EmptyState {...emptyState} />
        </LessonFrame>
      );
    }
    const lessonKey = {
      course_id: course.course_id,
      chapter_id: chapter.course_level1_id,
      lesson_id: lessonId,
    };
    const playerProps = { lesson, lessonKey, nextButton };
    if (lesson.is_text) return <TextLesson key={lessonId} {...playerProps} />;
    return lesson.file_type === 'Quiz' ? (
      <QuizPlayer
        key={lessonId}
        {...playerProps}
        rules={course.rules}
        onAttempting={setAttempting}
      />
    ) : (
      <FileLesson key={lessonId} {...playerProps} cover={course.sas_image_path}>
        {listBelow && list}
      </FileLesson>
    );
  }

  return (
    <Drawer labelledBy={titleId} onClose={close}>
      <div className={styles.layout} data-video={lesson?.file_type === 'Video' && !chapter?.locked}>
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
              color={listOpen ? 'primary' : 'default'}
              variant={listOpen ? 'filled' : 'text'}
              aria-label="Lessons"
              aria-expanded={listOpen}
              icon={<ListOrdered size={22} />}
              onClick={() => setListOpen(!listOpen)}
            />
          )}
          <Button type="text" aria-label="Close" icon={<X size={22} />} onClick={close} />
        </div>
        <div className={styles.main} inert={listOnDemand && listOpen}>
          {renderPlayer()}
        </div>
        {(wide || (listOnDemand && listOpen)) && <div className={styles.side}>{list}</div>}
      </div>
      {cancelling && (
        <Confirm
          danger
          question="Do you want to cancel this quiz attempt?"
          onYes={() => {
            removeDraft(draftKey);
            allowLeaving();
            lessonRoute.close();
          }}
          onClose={() => setCancelling(false)}
        >
          <p>Your answers so far will not be kept. You can start again at any time.</p>
        </Confirm>
      )}
    </Drawer>
  );
}

function findLessonAndChapter(chapters: Chapter[], lessonId: number) {
  for (const chapter of chapters) {
    const lesson = chapter.lessons.find((each) => each.course_level2_id === lessonId);
    if (lesson) return { chapter, lesson };
  }
  return {};
}
