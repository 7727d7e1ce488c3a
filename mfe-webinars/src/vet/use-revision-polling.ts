import { listWebinarRevisions, type VetWebinar } from '@vetportal/contract/webinars';
import { useApi, type ApiQuery } from '@vetportal/module-kit';
import { useEffect, useEffectEvent } from 'react';
import { refreshInterval } from '../schedule/refresh-interval';

/**
 * Refetches `query` when an admin has changed or deleted one of `visibleWebinars`. It polls only
 * their revisions, because a thousand vets may be waiting on the same page.
 */
export function useRevisionPolling(query: ApiQuery<unknown>, visibleWebinars: VetWebinar[]): void {
  const api = useApi();
  const refetchIfChanged = useEffectEvent(async () => {
    // A hidden tab need not poll: it refetches everything when it becomes visible.
    if (document.hidden || visibleWebinars.length === 0 || query.error?.status === 404) return;
    const webinar_ids = visibleWebinars.map(({ webinar_id }) => webinar_id);
    const latest = await api(listWebinarRevisions, { body: { webinar_ids } });
    const revisions = new Map(latest.map(({ webinar_id, revision }) => [webinar_id, revision]));
    if (
      visibleWebinars.some(({ webinar_id, revision }) => revisions.get(webinar_id) !== revision)
    ) {
      await query.refetch({ cancelRefetch: false });
    }
  });
  useEffect(() => {
    // Errors are ignored: the shell reports a lost connection, and the next poll retries.
    const timer = setInterval(
      () => void refetchIfChanged().catch(() => undefined),
      refreshInterval,
    );
    return () => clearInterval(timer);
  }, []);
}
