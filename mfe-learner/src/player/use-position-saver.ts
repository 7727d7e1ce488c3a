import type { RequestError } from '@vetportal/contract/host';
import { fileReplacedCode, savePosition, viewCourse } from '@vetportal/contract/learning';
import type { Chapter, Lesson } from '@vetportal/contract/learning';
import { useApi, useQueryClient } from '@vetportal/module-kit';
import { useEffect, useRef, useState } from 'react';
import { useRefetchCourse } from '../course/api';
import type { LessonKey } from './api';

interface PositionSaver {
  save: (position: number) => void;
  /** The error message, if the latest position could not be saved. */
  failure?: string;
  retry: () => void;
}

/**
 * Saves the vet's position in a lesson's file to the server, so that any device can resume there.
 */
export function usePositionSaver(lessonKey: LessonKey, lesson: Lesson): PositionSaver {
  const { file_id, position: initial } = lesson;
  const api = useApi();
  const refetchCourse = useRefetchCourse();
  const cache = useQueryClient();
  const [failure, setFailure] = useState<string>();
  const saving = useRef({ latest: initial, saved: initial, queue: Promise.resolve() });

  // Requests are queued, so that on a slow network an older position cannot overwrite a newer one.
  function send(): void {
    const state = saving.current;
    state.queue = state.queue.then(async () => {
      const position = state.latest;
      if (position === state.saved) return;
      try {
        await api(savePosition, { body: { ...lessonKey, file_id, position } });
        state.saved = position;
        setFailure(undefined);
      } catch (error) {
        const { code, message } = error as RequestError;
        if (code === fileReplacedCode) refetchCourse();
        else setFailure(message);
      }
    });
  }

  // The player reports its last position as it unmounts. Refetch the course once that is saved,
  // because "Continue" depends on it.
  useEffect(() => {
    const state = saving.current;
    return () => {
      void Promise.resolve()
        .then(() => state.queue)
        .then(() => cache.invalidateQueries({ queryKey: [viewCourse.path] }));
    };
  }, [cache]);

  return {
    failure,
    retry: send,
    save(position) {
      saving.current.latest = position;
      send();
      // Update the cache optimistically, so that reopening the lesson immediately resumes here.
      cache.setQueriesData({ queryKey: [viewCourse.path] }, (view: unknown) =>
        Array.isArray(view) ? withPosition(view as Chapter[], lesson, position) : view,
      );
    },
  };
}

function withPosition(chapters: Chapter[], playedLesson: Lesson, position: number): Chapter[] {
  return chapters.map((chapter) => ({
    ...chapter,
    lessons: chapter.lessons.map((lesson) =>
      lesson.course_level2_id === playedLesson.course_level2_id &&
      lesson.file_id === playedLesson.file_id
        ? { ...lesson, position }
        : lesson,
    ),
  }));
}
