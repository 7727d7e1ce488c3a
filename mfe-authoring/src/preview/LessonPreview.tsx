import type { AuthoredLesson } from '@vetportal/contract/authoring-curriculum';
import { readLessonText } from '@vetportal/contract/text-lessons';
import { useAnswer } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { AnsweredCounter, QuizQuestions, type ChosenOptions } from '@vetportal/shared-ui/course';
import { LessonTextView } from '@vetportal/shared-ui/lesson-text';
import { MediaPlayer } from '@vetportal/shared-ui/media';
import { Answered, LoadFailure } from '@vetportal/shared-ui/page';
import { PdfViewer } from '@vetportal/shared-ui/pdf';
import type { RenewUrl } from '@vetportal/shared-ui/signed-url';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useCaptions, useQuiz } from './api';
import styles from './Preview.module.css';

interface Props {
  lesson: AuthoredLesson;
  renew: RenewUrl;
  onClose: () => void;
}

export function LessonPreview({ lesson, renew, onClose }: Props): ReactNode {
  const { content_name: name, file_type: type, sas_file_path: src } = lesson;
  const captions = useCaptions(lesson).data?.captions;
  const header = useRef<HTMLElement>(null);
  // On a phone the lesson opens above the chapter list, so scroll up to it.
  useEffect(() => {
    header.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <section className={styles.viewer} aria-label={name}>
      <header ref={header} className={styles.bar}>
        <h3>{name}</h3>
        <Button onClick={onClose}>{type === 'Quiz' ? 'Close quiz' : 'Close lesson'}</Button>
      </header>
      {lesson.is_text ? (
        <TextPreview id={lesson.course_level2_id} />
      ) : !src ? (
        <QuizPreview lesson={lesson} />
      ) : type === 'Reading Material' ? (
        <PdfViewer src={src} title={name} renew={renew} />
      ) : (
        <MediaPlayer
          kind={type === 'Video' ? 'video' : 'audio'}
          src={src}
          title={name}
          captions={captions}
          renew={renew}
        />
      )}
    </section>
  );
}

function QuizPreview({ lesson }: { lesson: AuthoredLesson }): ReactNode {
  const quiz = useQuiz(lesson);
  const [chosen, setChosen] = useState<ChosenOptions>({});
  if (quiz.error) return <LoadFailure query={quiz} />;
  return (
    <Answered query={quiz}>
      {(questions) => (
        <>
          <QuizQuestions questions={questions} chosen={chosen} onChange={setChosen} />
          <footer className={styles.bar}>
            <AnsweredCounter questions={questions} chosen={chosen} />
            <Button type="primary" disabled>
              Submit the quiz
            </Button>
          </footer>
        </>
      )}
    </Answered>
  );
}

function TextPreview({ id }: { id: number }): ReactNode {
  const query = useAnswer(readLessonText, { params: { id } });
  return <Answered query={query}>{(text) => <LessonTextView text={text} />}</Answered>;
}
