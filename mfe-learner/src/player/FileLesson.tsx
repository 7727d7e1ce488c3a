import { preparingMessage } from '@vetportal/contract/conversions';
import { viewCourse, type Lesson } from '@vetportal/contract/learning';
import { toWholeSeconds, type PlayedRange } from '@vetportal/contract/played-ranges';
import { useApi, useOffline } from '@vetportal/module-kit';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import { EmptyState, Notice } from '@vetportal/shared-ui/page';
import { PdfViewer } from '@vetportal/shared-ui/pdf';
import { withoutSignature } from '@vetportal/shared-ui/signed-url';
import { CloudOff, Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRefetchCourse } from '../course/api';
import { useCaptions, type LessonKey } from './api';
import styles from './Player.module.css';
import { LessonFrame } from './LessonFrame';
import { PlayedMeter } from './PlayedMeter';
import { renderFirstProblem } from './ProblemNotice';
import { SaveLessonButton } from './SaveLessonButton';
import { useLessonRoute } from './use-lesson-route';
import { useOpeningRecord } from './use-opening-record';
import { useUncreditedRanges } from './use-uncredited-ranges';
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

/** A video, audio or PDF lesson. Opening it completes it, unless a share must be played. */
export function FileLesson(props: Props): ReactNode {
  const file = props.lesson.file_id;
  const [firstFile] = useState(file);
  const { connected, files } = useOffline();
  const urls = [
    props.lesson.sas_file_path,
    ...props.lesson.renditions.map(({ sas_file_path }) => sas_file_path),
  ];
  const canOpen =
    Boolean(urls[0]) &&
    (connected || urls.some((url) => url && files.includes(withoutSignature(url))));
  // A lesson that has begun goes on from its buffer when the connection drops.
  const [hasOpened, setHasOpened] = useState(canOpen);
  if (canOpen && !hasOpened) setHasOpened(true);
  if (!hasOpened || !urls[0]) {
    const state = urls[0]
      ? {
          icon: CloudOff,
          title: 'This lesson needs a connection',
          hint: 'It is not saved on this device.',
        }
      : { icon: Hourglass, title: 'Not ready yet', hint: preparingMessage };
    return (
      <LessonFrame footer={props.nextButton}>
        <EmptyState {...state} />
        {props.children}
      </LessonFrame>
    );
  }
  // A position is valid only in its own file, so the player remounts when the file is replaced.
  return <FilePlayer key={file} {...props} isReplacement={file !== firstFile} />;
}

function FilePlayer(props: Props & { isReplacement: boolean }): ReactNode {
  const { lesson, lessonKey, cover, nextButton, isReplacement, children } = props;
  const api = useApi();
  const savedFiles = useOffline().files;
  const refetchCourse = useRefetchCourse();
  const captions = useCaptions(lesson);
  const opening = useOpeningRecord(lessonKey, lesson);
  const { startAt } = useLessonRoute();
  const start = (isReplacement ? 0 : startAt) || lesson.position;
  const positionSaver = usePositionSaver(lessonKey, lesson);
  const uncredited = useUncreditedRanges(lessonKey.course_id);
  // The meter stays once the lesson is complete, to say so.
  const [wasPlayingRequired] = useState(lesson.required_seconds > 0);
  const hasMeter = wasPlayingRequired || lesson.required_seconds > 0;

  async function loadLatest(): Promise<Lesson | undefined> {
    const view = await api(viewCourse, { body: { course_id: lessonKey.course_id } });
    const lessons = Array.isArray(view) ? view.flatMap((chapter) => chapter.lessons) : [];
    const latest = lessons.find((each) => each.course_level2_id === lessonKey.lesson_id);
    if (latest?.file_id !== lesson.file_id) refetchCourse();
    return latest;
  }

  const notice = renderFirstProblem(
    opening,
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
  );

  const renew = async () => (await loadLatest())?.sas_file_path;
  const file = { src: lesson.sas_file_path ?? '', title: lesson.content_name, renew };
  const length = parseFloat(lesson.duration);
  const lastSecond = length - 1;

  function addPlayed(ranges: PlayedRange[], duration: number): void {
    if (!lesson.required_seconds) return;
    // The browser's length may differ from the server's, and playing to the end covers both.
    const stretched = ranges.map(([from, to]): PlayedRange => [
      from,
      to > duration - 0.5 ? length : to,
    ]);
    uncredited.add(lesson, toWholeSeconds(stretched, length));
  }

  return (
    <LessonFrame footer={nextButton} notice={notice}>
      {isReplacement && (
        <Notice>This lesson has just been updated, so it starts from the beginning.</Notice>
      )}
      {lesson.file_type === 'Reading Material' ? (
        <PdfViewer
          {...file}
          startPage={start || 1}
          onPage={(page, pages) => positionSaver.save(page > 1 && page < pages ? page : 0)}
        />
      ) : (
        <div className={styles.recording} data-meter={hasMeter}>
          {lesson.file_type === 'Audio' && cover && <img src={cover} alt="" />}
          <MediaPlayer
            {...file}
            kind={lesson.file_type === 'Audio' ? 'audio' : 'video'}
            captions={captions.data?.captions}
            poster={lesson.sas_poster_path}
            renditions={lesson.renditions}
            renewRenditions={async () => (await loadLatest())?.renditions}
            savedFiles={savedFiles}
            startAt={start}
            onPlayed={addPlayed}
            onPosition={(seconds) =>
              positionSaver.save(seconds < lastSecond ? Math.floor(seconds) : 0)
            }
          />
          {hasMeter && <PlayedMeter lesson={lesson} uncredited={uncredited.get(lesson)} />}
        </div>
      )}
      <SaveLessonButton lesson={lesson} courseId={lessonKey.course_id} />
      {children}
    </LessonFrame>
  );
}
