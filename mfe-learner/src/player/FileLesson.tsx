import { viewCourse, type Lesson } from '@vetportal/contract/learning';
import { useApi } from '@vetportal/module-kit';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import { Notice } from '@vetportal/shared-ui/page';
import { PdfViewer } from '@vetportal/shared-ui/pdf';
import { Button } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useRefetchCourse } from '../course/api';
import { useCaptions, useCompleteLesson, type LessonKey } from './api';
import styles from './Player.module.css';
import { LessonFrame } from './LessonFrame';
import { usePositionSaver } from './use-position-saver';

interface Props {
  lesson: Lesson;
  lessonKey: LessonKey;
  /** The course's picture, shown above an audio player. */
  cover: string | null;
  nextButton: ReactNode;
  /** Rendered below the player. */
  children?: ReactNode;
}

/** A video, audio or PDF lesson. Opening it completes it. */
export function FileLesson(props: Props): ReactNode {
  const file = props.lesson.file_id;
  const [firstFile] = useState(file);
  // A position is valid only in its own file, so the player remounts when the file is replaced.
  return <FilePlayer key={file} {...props} isReplacement={file !== firstFile} />;
}

function FilePlayer(props: Props & { isReplacement: boolean }): ReactNode {
  const { lesson, lessonKey, cover, nextButton, isReplacement, children } = props;
  const api = useApi();
  const refetchCourse = useRefetchCourse();
  const captions = useCaptions(lesson);
  const completion = useCompleteLesson();
  const positionSaver = usePositionSaver(lessonKey, lesson);

  const complete = () =>
    completion.mutate(
      { body: { ...lessonKey, type: 'lesson' } },
      { onError: ({ status }) => status === 404 && refetchCourse() },
    );
  const onOpened = useEffectEvent(complete);
  useEffect(() => onOpened(), []);

  async function renew(): Promise<string | null | undefined> {
    const view = await api(viewCourse, { body: { course_id: lessonKey.course_id } });
    const lessons = Array.isArray(view) ? view.flatMap((chapter) => chapter.lessons) : [];
    const latest = lessons.find((each) => each.course_level2_id === lessonKey.lesson_id);
    if (latest?.file_id !== lesson.file_id) refetchCourse();
    return latest?.sas_file_path;
  }

  const problem = [
    { summary: 'Your progress was not saved.', reason: completion.error?.message, retry: complete },
    {
      summary: 'Your place was not saved.',
      reason: positionSaver.failure,
      retry: positionSaver.retry,
    },
    {
      summary: 'The captions did not load.',
      reason: captions.error?.message,
      retry: captions.refetch,
    },
  ].find(({ reason }) => reason);
  const notice = problem && (
    <Notice tone="error">
      {problem.summary} {problem.reason}{' '}
      <Button type="link" size="small" onClick={() => void problem.retry()}>
        Retry
      </Button>
    </Notice>
  );

  const file = { src: lesson.sas_file_path ?? '', title: lesson.content_name, renew };
  const lastSecond = parseFloat(lesson.duration) - 1;
  return (
    <LessonFrame footer={nextButton} notice={notice}>
      {isReplacement && (
        <Notice>This lesson has just been updated, so it starts from the beginning.</Notice>
      )}
      {lesson.file_type === 'Reading Material' ? (
        <PdfViewer
          {...file}
          startPage={lesson.position || 1}
          onPage={(page, pages) => positionSaver.save(page > 1 && page < pages ? page : 0)}
        />
      ) : (
        <div className={styles.recording}>
          {lesson.file_type === 'Audio' && cover && <img src={cover} alt="" />}
          <MediaPlayer
            {...file}
            kind={lesson.file_type === 'Audio' ? 'audio' : 'video'}
            captions={captions.data?.captions}
            startAt={lesson.position}
            onPosition={(seconds) =>
              positionSaver.save(seconds < lastSecond ? Math.floor(seconds) : 0)
            }
          />
        </div>
      )}
      {children}
    </LessonFrame>
  );
}
