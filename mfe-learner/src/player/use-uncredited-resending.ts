import type { RequestError } from '@vetportal/contract/host';
import type { Lesson } from '@vetportal/contract/learning';
import { countSeconds, maxPlaybackSpeed } from '@vetportal/contract/played-ranges';
import { useOffline } from '@vetportal/module-kit';
import { useEffect, useEffectEvent, useState } from 'react';
import { useRefetchCourse } from '../course/api';
import { usePlaybackSender } from './use-playback-sender';
import { useUncreditedRanges } from './use-uncredited-ranges';

const minWaitSeconds = 2;
const maxWaitSeconds = 10;

/**
 * While a course's page is open, sends played time again until the server has credited it. A save
 * may have failed, or have come before enough time had passed.
 */
export function useUncreditedResending(courseId: number, lessons: Lesson[]): void {
  const uncredited = useUncreditedRanges(courseId);
  const sendPlayback = usePlaybackSender(courseId);
  const refetchCourse = useRefetchCourse();
  const [round, setRound] = useState<{ hasFailed: boolean }>();
  const unfinished = lessons.filter((lesson) => lesson.required_seconds > 0);
  const seconds = countSeconds(unfinished.flatMap(uncredited.get));
  // It must not overtake the outbox.
  const { connected, outbox } = useOffline();
  const isWaiting = seconds > 0 && connected && outbox.every(({ failure }) => failure);

  const forgetFinished = useEffectEvent(() => uncredited.keepOnly(unfinished));
  useEffect(() => forgetFinished(), [unfinished.length]);

  const resend = useEffectEvent(async () => {
    let hasFailed = false;
    for (const lesson of unfinished) {
      await sendPlayback(lesson).catch(({ status }: RequestError) => {
        hasFailed = true;
        // The lesson has been deleted, or its file replaced.
        if (status === 404 || status === 409) refetchCourse();
      });
    }
    setRound({ hasFailed });
  });
  const getWaitSeconds = useEffectEvent(() => {
    if (!round) return minWaitSeconds;
    if (round.hasFailed) return maxWaitSeconds;
    return Math.min(Math.max(seconds / maxPlaybackSpeed, minWaitSeconds), maxWaitSeconds);
  });
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => void resend(), getWaitSeconds() * 1000);
    return () => clearTimeout(timer);
  }, [isWaiting, round]);
}
