import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { useCan } from '@vetportal/module-kit';
import { AssignedSpeakersMeta } from '@vetportal/shared-ui/content-access';
import { AnnouncementOffer } from '@vetportal/shared-ui/announcement';
import {
  CardGrid,
  CardMeta,
  ListControls,
  ListResults,
  useList,
  useTab,
} from '@vetportal/shared-ui/list';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import { Chip, LinkButton, Page, Tabs } from '@vetportal/shared-ui/page';
import { CalendarDays, Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { getWebinarFilters, getWebinarSorts } from '../list/filters';
import { WebinarCard } from '../list/WebinarCard';
import { hasRecording } from '../overview/has-recording';
import { useAdminMenus, useAdminWebinars } from './api';
import { adminTabs, isAwaitingReport } from './tabs';
import { useWebinarActions, type WebinarAction } from './use-webinar-actions';

const emptyHints = {
  past: 'A webinar comes here once it has ended, ready for its recording.',
  upcoming: 'Published webinars are here until they end.',
  unpublished: 'Drafts that you save for later are here. Vets do not see them.',
};

const speakerEmptyHints = {
  past: 'The webinars assigned to you come here once they have ended.',
  upcoming:
    'The webinars assigned to you come here once an admin has published them. Your drafts are under Unpublished Webinars.',
  unpublished: 'A draft appears here once an admin assigns it to you. You get an e-mail then.',
};

export default function AdminWebinarsPage(): ReactNode {
  const [tab, setTab] = useTab(adminTabs);
  const list = useList();
  const menus = useAdminMenus();
  const webinars = useAdminWebinars(tab, list);
  const canCreate = useCan('content.manage');
  const hint = (canCreate ? emptyHints : speakerEmptyHints)[tab];
  const { getActions, dialog } = useWebinarActions(() => list.setPage(1, { replace: true }));

  return (
    <Page
      title="Webinars"
      actions={
        canCreate && (
          <LinkButton to="/createWebinar" type="primary" icon={<Plus size={18} />}>
            New Webinar
          </LinkButton>
        )
      }
    >
      <AnnouncementOffer />
      <Tabs label="Webinars" tabs={adminTabs} current={tab} onChange={setTab}>
        <ListControls
          list={list}
          searchPlaceholder="Search webinars..."
          periodLabel="Show Webinars From"
          customRange
          filters={getWebinarFilters(menus.data)}
          menus={menus}
        />
        <ListResults
          list={list}
          noun="webinar"
          sorts={getWebinarSorts(tab === 'past')}
          query={webinars}
          empty={{ icon: CalendarDays, title: 'No webinars', hint }}
        >
          {(rows) => (
            <CardGrid>
              {rows.map((webinar) => (
                <AdminCard
                  key={webinar.webinar_id}
                  webinar={webinar}
                  actions={getActions(webinar)}
                />
              ))}
            </CardGrid>
          )}
        </ListResults>
      </Tabs>
      {dialog}
    </Page>
  );
}

function AdminCard(props: { webinar: AdminWebinar; actions: WebinarAction[] }): ReactNode {
  const { webinar, actions } = props;
  return (
    <WebinarCard
      webinar={webinar}
      to={`/webinarAdminDetail?id=${webinar.webinar_id}`}
      corner={
        actions.length > 0 && <ActionMenu subject={webinar.webinar_title} actions={actions} />
      }
      footer={
        webinar.pastWebinar && (
          <>
            {isAwaitingReport(webinar) ? (
              <Chip tone="warning">Report needed</Chip>
            ) : (
              <Chip tone="success">{webinar.attended_count} attended</Chip>
            )}
            {!hasRecording(webinar) && <Chip tone="warning">No recording</Chip>}
          </>
        )
      }
    >
      <CardMeta icon={Users}>
        <span>Enrollment ratio</span> <strong>{webinar.enrollment_ratio}</strong>
      </CardMeta>
      <AssignedSpeakersMeta speakers={webinar.assigned_speakers} />
    </WebinarCard>
  );
}
