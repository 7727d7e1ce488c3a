import type { readAdminThread, readVetThread, Reply, Thread } from '@vetportal/contract/queries';
import { useAnswer, useApi } from '@vetportal/module-kit';
import { useState } from 'react';

/** A thread on a desk. */
export interface ThreadRow {
  thread: Thread;
  /** It is no longer in the list, and is on screen only because it is being kept. */
  hasLeft: boolean;
  /** Keeps its card on screen whatever the list does, so that nothing typed in it is lost. */
  keep: (kept: boolean) => void;
}

/** A thread as it now stands, with as many of its replies as the reader has asked for. */
export interface ShownThread {
  thread: Thread;
  replies: Reply[];
  /** How many replies come before those. */
  earlier: number;
  showEarlier: () => Promise<void>;
  /** Why it is no longer in the list, if it is not. */
  departure?: 'moved' | 'deleted';
}

type Page = Pick<Thread, 'answer_details' | 'earlier_replies'>;

/** Replies are only ever added, so each keeps its place. If the pages do not meet, the older goes. */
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

/** The thread says this afresh, whereas a page of earlier replies is fetched only once. */
export const isPublicReply = (thread: Thread, reply: Reply): boolean =>
  reply.answer_id <= (thread.public_through ?? 0);

export const lastReplyId = (thread: Thread): number => thread.answer_details.at(-1)?.answer_id ?? 0;
