import { useLocation, useNavigate } from '@vetportal/module-kit/router';
import { useAnnouncementDraft } from '@vetportal/shared-ui/announcement';
import { Button } from '@vetportal/shared-ui/button';
import { CardGrid, ListResults, RowSkeletons, useList } from '@vetportal/shared-ui/list';
import { Megaphone, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AnnouncementDialog } from './AnnouncementDialog';
import styles from './Announcements.module.css';
import { useMailings } from './api';
import { MailingCard } from './MailingCard';

export default function AnnouncementsTab(): ReactNode {
  const list = useList();
  const mailings = useMailings(list.page);
  const draft = useAnnouncementDraft();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [isWriting, setIsWriting] = useState(Boolean(draft));

  function close(): void {
    setIsWriting(false);
    // Otherwise a reload would open the draft again.
    if (draft) void navigate({ search }, { replace: true });
  }

  return (
    <>
      <div className={styles.top}>
        <p>Write to many vets at once. Members’ invitations are listed here too.</p>
        <Button type="primary" icon={<Plus size={18} />} onClick={() => setIsWriting(true)}>
          New announcement
        </Button>
      </div>
      <ListResults
        list={list}
        noun="mailing"
        query={mailings}
        skeleton={<RowSkeletons />}
        empty={{
          icon: Megaphone,
          title: 'No announcements yet',
          hint: 'Each one that is sent is listed here, with its progress.',
        }}
      >
        {(rows) => (
          <CardGrid>
            {rows.map((mailing) => (
              <MailingCard key={mailing.id} mailing={mailing} />
            ))}
          </CardGrid>
        )}
      </ListResults>
      {isWriting && <AnnouncementDialog draft={draft} onClose={close} />}
    </>
  );
}
