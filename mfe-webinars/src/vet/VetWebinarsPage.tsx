import type { VetWebinar } from '@vetportal/contract/webinars';
import { Button } from '@vetportal/shared-ui/button';
import { CreditMeta } from '@vetportal/shared-ui/certificate';
import { CardGrid, ListControls, ListResults, useList, useTab } from '@vetportal/shared-ui/list';
import { LinkButton, Page, Tabs } from '@vetportal/shared-ui/page';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { getWebinarFilters, getWebinarSorts } from '../list/filters';
import { WebinarCard } from '../list/WebinarCard';
import { hasRecording } from '../overview/has-recording';
import styles from './Actions.module.css';
import { useVetMenus, useVetWebinars } from './api';
import { AttendeeButtons } from './buttons';
import { EnrolButton } from './EnrolButton';
import { JoinButton } from './JoinButton';
import { getWebinarPhase, useWebinarClock } from './webinar-phase';
import { useRevisionPolling } from './use-revision-polling';
import { useQueryDialog } from './use-query-dialog';
import { tabs, type VetTab } from './VetWebinarsPage.reads';

const emptyStates = {
  upcoming: { title: 'Coming soon!', hint: 'New webinars appear here as they are scheduled.' },
  register: {
    title: 'No registered webinars found!',
    hint: 'Enroll in a webinar, and this is where you join it.',
    action: <LinkButton to="/webinar">See upcoming webinars</LinkButton>,
  },
  past: { title: 'No past webinars found!', hint: 'Recordings and certificates appear here.' },
};

export default function VetWebinarsPage(): ReactNode {
  const [tab, setTab] = useTab(tabs);
  const list = useList();
  const menus = useVetMenus();
  const webinars = useVetWebinars(tab, list);
  const visibleWebinars = webinars.data?.results ?? [];
  const now = useWebinarClock(webinars, visibleWebinars);
  useRevisionPolling(webinars, visibleWebinars);
  const { openDialog, dialog } = useQueryDialog();

  return (
    <Page title="Webinars">
      <Tabs label="Webinars" tabs={tabs} current={tab} onChange={setTab}>
        <ListControls
          list={list}
          searchPlaceholder="Search webinars,authors..."
          periodLabel="Show webinars from"
          customRange
          filters={getWebinarFilters(menus.data)}
          menus={menus}
        />
        <ListResults
          list={list}
          noun="webinar"
          sorts={getWebinarSorts(tab === 'past')}
          query={webinars}
          empty={{ icon: CalendarDays, ...emptyStates[tab] }}
        >
          {(rows) => (
            <CardGrid>
              {rows.map((webinar) => (
                <VetCard
                  key={webinar.webinar_id}
                  webinar={webinar}
                  tab={tab}
                  now={now}
                  onAsk={() => openDialog(webinar)}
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

function VetCard(props: {
  webinar: VetWebinar;
  tab: VetTab;
  now: Date;
  onAsk: () => void;
}): ReactNode {
  const { webinar, tab, now, onAsk } = props;
  const phase = getWebinarPhase(webinar, now);
  const to = `/webinarVetDetail?id=${webinar.webinar_id}`;
  const canJoin = webinar.register === 'Y' && (tab === 'register' || phase.meetingOpen);
  return (
    <WebinarCard
      webinar={webinar}
      to={to}
      badge={phase.live ? 'Live now' : hasRecording(webinar) && 'Recording available'}
      footer={
        <div className={styles.row}>
          {canJoin && <JoinButton webinar={webinar} phase={phase} />}
          {phase.ended ? (
            <>
              <LinkButton to={to}>View</LinkButton>
              {webinar.attended === 'Y' && <AttendeeButtons webinar={webinar} />}
            </>
          ) : (
            <>
              {tab === 'upcoming' && <EnrolButton webinar={webinar} phase={phase} />}
              <Button type="text" onClick={onAsk}>
                Post a query
              </Button>
            </>
          )}
        </div>
      }
    >
      <CreditMeta credit={webinar.credit} />
    </WebinarCard>
  );
}
