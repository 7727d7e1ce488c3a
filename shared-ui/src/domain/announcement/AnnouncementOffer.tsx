import type { Announcement } from '@vetportal/contract/announcements';
import { useCan } from '@vetportal/module-kit';
import { Link, useLocation } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { Notice } from '../../primitives/page/Page';

/** What the announcement form is filled with. */
export type AnnouncementDraft = Pick<Announcement, 'subject' | 'text' | 'link' | 'countries'>;

/** The draft that this page was opened with, as `state: { announcement }`. */
export function useAnnouncementDraft(): AnnouncementDraft | undefined {
  return (useLocation().state as { announcement?: AnnouncementDraft } | null)?.announcement;
}

/** After publishing, offers to tell vets. It shows `draft`, or else the one that opened the page. */
export function AnnouncementOffer({ draft }: { draft?: AnnouncementDraft }): ReactNode {
  const openedWith = useAnnouncementDraft();
  const announcement = draft ?? openedWith;
  if (!useCan('announcements.send') || !announcement) return null;
  return (
    <Notice tone="success">
      Publishing sends vets no mail.{' '}
      <Link to="/management?tab=announcements" state={{ announcement }}>
        Write an announcement
      </Link>{' '}
      to tell them.
    </Notice>
  );
}
