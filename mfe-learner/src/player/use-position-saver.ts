import type { RequestError } from '@vetportal/contract/host';
import { fileReplacedCode, viewCourse } from '@vetportal/contract/learning';
import type { Lesson } from '@vetportal/contract/learning';
import { useQueryClient } from '@vetportal/module-kit';
import { useEffect, useRef, useState } from 'react';
import { useRefetchCourse } from '../course/api';
import type { LessonKey } from './api';
import { updateCachedLesson } from './cached-lesson';
import { usePlaybackSender } from './use-playback-sender';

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
  const initial = lesson.position;
  const sendPlayback = usePlaybackSender(lessonKey.course_id);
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
        await sendPlayback(lesson, position);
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
      updateCachedLesson(cache, lesson, () => ({ position }));
    },
  };
}
