import type { RequestError } from '@vetportal/contract/host';
import { fileReplaced, savePosition, viewCourse } from '@vetportal/contract/learning';
import type { Chapter, Lesson } from '@vetportal/contract/learning';
import { useApi, useQueryClient } from '@vetportal/module-kit';
import { useEffect, useRef, useState } from 'react';
import { useCatchUp } from '../course/api';
import type { LessonPlace } from './api';

interface PositionKeeper {
  keep: (position: number) => void;
  /** The error message, if the latest position could not be saved. */
  failure?: string;
  retry: () => void;
}

/**
 * Saves the vet's position in a lesson's file to the server, so that any device can resume there.
 */
export function usePositionKeeper(place: LessonPlace, lesson: Lesson): PositionKeeper {
  const { file_id, position: initial } = lesson;
  const api = useApi();
  const catchUp = useCatchUp();
  const cache = useQueryClient();
  const [failure, setFailure] = useState<string>();
  const saving = useRef({ wanted: initial, saved: initial, queue: Promise.resolve() });

  // Requests are queued, so that on a slow network an older position cannot overwrite a newer one.
  function send(): void {
    const state = saving.current;
    state.queue = state.queue.then(async () => {
      const position = state.wanted;
      if (position === state.saved) return;
      try {
        await api(savePosition, { body: { ...place, file_id, position } });
        state.saved = position;
        setFailure(undefined);
      } catch (error) {
        const { code, message } = error as RequestError;
        if (code === fileReplaced) catchUp();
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
    keep(position) {
      saving.current.wanted = position;
      send();
      // Update the cache optimistically, so that reopening the lesson immediately resumes here.
      cache.setQueriesData({ queryKey: [viewCourse.path] }, (view: unknown) =>
        Array.isArray(view) ? withPosition(view as Chapter[], lesson, position) : view,
      );
    },
  };
}

function withPosition(chapters: Chapter[], played: Lesson, position: number): Chapter[] {
  return chapters.map((chapter) => ({
    ...chapter,
    lessons: chapter.lessons.map((lesson) =>
      lesson.course_level2_id === played.course_level2_id && lesson.file_id === played.file_id
        ? { ...lesson, position }
        : lesson,
    ),
  }));
}
