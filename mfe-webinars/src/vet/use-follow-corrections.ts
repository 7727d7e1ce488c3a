import { listWebinarRevisions, type VetWebinar } from '@vetportal/contract/webinars';
import { useApi, type AnswerQuery } from '@vetportal/module-kit';
import { useEffect, useEffectEvent } from 'react';
import { refreshInterval } from '../schedule/refresh';

/**
 * Reads `query` again when an admin has changed or deleted one of the webinars `shown`. A thousand
 * vets may be waiting on one page, so until then it asks only for their revisions.
 */
export function useFollowCorrections(query: AnswerQuery<unknown>, shown: VetWebinar[]): void {
  const api = useApi();
  const compare = useEffectEvent(async () => {
    // A hidden tab reads everything again when it is next shown.
    if (document.hidden || shown.length === 0 || query.error?.status === 404) return;
    const webinar_ids = shown.map(({ webinar_id }) => webinar_id);
    const latest = await api(listWebinarRevisions, { body: { webinar_ids } });
    const revisions = new Map(latest.map(({ webinar_id, revision }) => [webinar_id, revision]));
    if (shown.some(({ webinar_id, revision }) => revisions.get(webinar_id) !== revision)) {
      await query.refetch({ cancelRefetch: false });
    }
  });
  useEffect(() => {
    // The shell says so when the connection is lost, and the next round tries again.
    const timer = setInterval(() => void compare().catch(() => undefined), refreshInterval);
    return () => clearInterval(timer);
  }, []);
}
