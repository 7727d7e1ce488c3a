import type { readAdminThread, readVetThread, Reply, Thread } from '@vetportal/contract/queries';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { useState } from 'react';

/** A thread in the list. */
export interface ThreadRow {
  thread: Thread;
  /** The server no longer lists it here, and it is on screen only because it is pinned. */
  hasLeft: boolean;
  /** A pinned card stays on screen when the list changes, so that a draft reply is not lost. */
  keep: (kept: boolean) => void;
}

/** A thread's current state, with the replies that have been loaded so far. */
export interface ShownThread {
  thread: Thread;
  replies: Reply[];
  /** How many earlier replies are not loaded yet. */
  earlier: number;
  showEarlier: () => Promise<void>;
  /** Set only if the thread is no longer in the list. */
  departure?: 'moved' | 'deleted';
}

type Page = Pick<Thread, 'answer_details' | 'earlier_replies'>;

/**
 * Replies are append-only, so their offsets are stable. If the two pages are not contiguous, the
 * older one is dropped.
 */
function joinPages(older: Page | undefined, newer: Page): Page {
  const wanted = newer.earlier_replies - (older?.earlier_replies ?? 0);
  if (!older || wanted <= 0 || wanted > older.answer_details.length) return newer;
  return {
    earlier_replies: older.earlier_replies,
    answer_details: [...older.answer_details.slice(0, wanted), ...newer.answer_details],
  };
}

export function useThread(
  call: typeof readVetThread | typeof readAdminThread,
  { thread: listed, hasLeft }: ThreadRow,
): ShownThread {
  const api = useApi();
  const { query_id } = listed;
  const alone = useAnswer(call, hasLeft ? { body: { query_id } } : null);
  const thread = alone.data ?? listed;
  const [loaded, setLoaded] = useState<Page>();
  const page = joinPages(loaded, thread);
  const whyLeft = alone.error?.status === 404 ? 'deleted' : 'moved';

  return {
    thread,
    replies: page.answer_details,
    earlier: page.earlier_replies,
    departure: hasLeft ? whyLeft : undefined,
    async showEarlier() {
      const before = page.answer_details[0]?.answer_id;
      setLoaded(joinPages(await api(call, { body: { query_id, before } }), page));
    },
  };
}

/** Uses the thread, which is refetched. `reply.is_public` can be stale on an earlier page. */
export const isPublicReply = (thread: Thread, reply: Reply): boolean =>
  reply.answer_id <= (thread.public_through ?? 0);

export const lastReplyId = (thread: Thread): number => thread.answer_details.at(-1)?.answer_id ?? 0;
