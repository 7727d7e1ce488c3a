import type { readAdminThread, readVetThread, Reply, Thread } from '@vetportal/contract/queries';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { useState } from 'react';

/** A thread in the list. */
export interface ThreadRow {
  thread: Thread;
  /** The server no longer lists it here, and it is on screen only because it is pinned. */
  isUnlisted: boolean;
  /** The address names this one thread, so it starts expanded. */
  isOpenedAlone?: boolean;
  /** A pinned card stays on screen when the list changes, so that a draft reply is not lost. */
  setPinned: (pinned: boolean) => void;
}

/** A thread's current state, with the replies that have been loaded so far. */
export interface ThreadView extends Pick<ThreadRow, 'isOpenedAlone'> {
  thread: Thread;
  replies: Reply[];
  /** How many earlier replies are not loaded yet. */
  earlierCount: number;
  showEarlier: () => Promise<void>;
  /** Set only if the thread is no longer in the list. */
  unlistedReason?: 'moved' | 'deleted';
}

type ReplyPage = Pick<Thread, 'answer_details' | 'earlier_replies'>;

/**
 * Replies are append-only, so their offsets are stable. If the two pages are not contiguous, the
 * older one is dropped.
 */
function joinPages(older: ReplyPage | undefined, newer: ReplyPage): ReplyPage {
  const gap = newer.earlier_replies - (older?.earlier_replies ?? 0);
  if (!older || gap <= 0 || gap > older.answer_details.length) return newer;
  return {
    earlier_replies: older.earlier_replies,
    answer_details: [...older.answer_details.slice(0, gap), ...newer.answer_details],
  };
}

export function useThread(
  call: typeof readVetThread | typeof readAdminThread,
  { thread: listed, isUnlisted, isOpenedAlone }: ThreadRow,
): ThreadView {
  const api = useApi();
  const { query_id } = listed;
  const refetched = useAnswer(call, isUnlisted ? { body: { query_id } } : null);
  const thread = refetched.data ?? listed;
  const [loaded, setLoaded] = useState<ReplyPage>();
  const page = joinPages(loaded, thread);
  const reason = refetched.error?.status === 404 ? 'deleted' : 'moved';

  return {
    thread,
    isOpenedAlone,
    replies: page.answer_details,
    earlierCount: page.earlier_replies,
    unlistedReason: isUnlisted ? reason : undefined,
    async showEarlier() {
      const before = page.answer_details[0]?.answer_id;
      setLoaded(joinPages(await api(call, { body: { query_id, before } }), page));
    },
  };
}

/** Uses the thread, which is refetched. `reply.is_public` can be stale on an earlier page. */
export const isPublicReply = (thread: Thread, reply: Reply): boolean =>
  reply.answer_id <= (thread.public_through ?? 0);

export const getLastReplyId = (thread: Thread): number =>
  thread.answer_details.at(-1)?.answer_id ?? 0;
