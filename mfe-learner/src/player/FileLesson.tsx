import { viewCourse, type Lesson } from '@vetportal/contract/learning';
import { useApi } from '@vetportal/module-kit';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import { Notice } from '@vetportal/shared-ui/page';
import { PdfViewer } from '@vetportal/shared-ui/pdf';
import { Button } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useCatchUp } from '../course/api';
import { useCaptions, useCompleteLesson, type LessonPlace } from './api';
import styles from './Player.module.css';
import { Stage } from './Stage';
import { usePositionKeeper } from './use-position-keeper';

interface Props {
  lesson: Lesson;
  place: LessonPlace;
  /** The course's picture, shown above an audio player. */
  cover: string | null;
  onward: ReactNode;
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
  const { lesson, place, cover, onward, isReplacement, children } = props;
  const api = useApi();
  const catchUp = useCatchUp();
  const captions = useCaptions(lesson);
  const completion = useCompleteLesson();
  const position = usePositionKeeper(place, lesson);

  const complete = () =>
    completion.mutate(
      { body: { ...place, type: 'lesson' } },
      { onError: ({ status }) => status === 404 && catchUp() },
    );
  const onOpened = useEffectEvent(complete);
  useEffect(() => onOpened(), []);

  async function renew(): Promise<string | null | undefined> {
    const view = await api(viewCourse, { body: { course_id: place.course_id } });
    const lessons = Array.isArray(view) ? view.flatMap((chapter) => chapter.lessons) : [];
    const present = lessons.find((each) => each.course_level2_id === place.lesson_id);
    if (present?.file_id !== lesson.file_id) catchUp();
    return present?.sas_file_path;
  }

  const problem = [
    { what: 'Your progress was not saved.', why: completion.error?.message, retry: complete },
    { what: 'Your place was not saved.', why: position.failure, retry: position.retry },
    { what: 'The captions did not load.', why: captions.error?.message, retry: captions.refetch },
  ].find(({ why }) => why);
  const notice = problem && (
    <Notice tone="error">
      {problem.what} {problem.why}{' '}
      <Button type="link" size="small" onClick={() => void problem.retry()}>
        Retry
      </Button>
    </Notice>
  );

  const file = { src: lesson.sas_file_path ?? '', title: lesson.content_name, renew };
  const lastSecond = parseFloat(lesson.duration) - 1;
  return (
    <Stage bar={onward} notice={notice}>
      {isReplacement && (
        <Notice>This lesson has just been updated, so it starts from the beginning.</Notice>
      )}
      {lesson.file_type === 'Reading Material' ? (
        <PdfViewer
          {...file}
          startPage={lesson.position || 1}
          onPage={(page, pages) => position.keep(page > 1 && page < pages ? page : 0)}
        />
      ) : (
        <div className={styles.recording}>
          {lesson.file_type === 'Audio' && cover && <img src={cover} alt="" />}
          <MediaPlayer
            {...file}
            kind={lesson.file_type === 'Audio' ? 'audio' : 'video'}
            captions={captions.data?.captions}
            startAt={lesson.position}
            onPosition={(seconds) => position.keep(seconds < lastSecond ? Math.floor(seconds) : 0)}
          />
        </div>
      )}
      {children}
    </Stage>
  );
}
