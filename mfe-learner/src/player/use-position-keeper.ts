import { savePosition, viewCourse, type Chapter } from '@vetportal/contract/learning';
import { useApi, useQueryClient } from '@vetportal/module-kit';
import { useEffect, useRef, useState } from 'react';
import type { LessonPlace } from './api';

interface PositionKeeper {
  keep: (position: number) => void;
  /** Why the latest position did not reach the server, if it did not. */
  failure?: string;
  retry: () => void;
}

/** Tells the server where the vet is in a lesson, so that any device can resume there. */
export function usePositionKeeper(place: LessonPlace, initial: number): PositionKeeper {
  const api = useApi();
  const cache = useQueryClient();
  const [failure, setFailure] = useState<string>();
  const saving = useRef({ wanted: initial, saved: initial, queue: Promise.resolve() });

  // One call at a time, so that on a slow network an older position cannot overtake a newer one.
  function send(): void {
    const state = saving.current;
    state.queue = state.queue.then(async () => {
      const position = state.wanted;
      if (position === state.saved) return;
      try {
        await api(savePosition, { body: { ...place, position } });
        state.saved = position;
        setFailure(undefined);
      } catch (error) {
        setFailure((error as Error).message);
      }
    });
  }

  // "Continue" depends on the last position, which the player reports as it closes.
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
      // So that reopening the lesson at once resumes here, before the server has answered.
      cache.setQueriesData({ queryKey: [viewCourse.path] }, (view: unknown) =>
        Array.isArray(view) ? withPosition(view as Chapter[], place.lesson_id, position) : view,
      );
    },
  };
}

function withPosition(chapters: Chapter[], lessonId: number, position: number): Chapter[] {
  return chapters.map((chapter) => ({
    ...chapter,
    lessons: chapter.lessons.map((lesson) =>
      lesson.course_level2_id === lessonId ? { ...lesson, position } : lesson,
    ),
  }));
}
