import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { Navigate, useNavigate, useSearchParams } from '@vetportal/module-kit/router';
import { Chip, Notice, Page, Tabs } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { AttendanceTab } from '../attendance/AttendanceTab';
import { LoadedWebinar } from '../overview/LoadedWebinar';
import { useWebinarId } from '../overview/use-webinar-id';
import { WebinarOverview } from '../overview/WebinarOverview';
import { useServerNow } from '../schedule/use-server-now';
import styles from './Admin.module.css';
import { AdminRecording } from './AdminRecording';
import { useAdminWebinar } from './api';
import { addressOf, awaitsReport, tabOf } from './tabs';
import { useWebinarActions } from './use-webinar-actions';

export default function AdminWebinarPage(): ReactNode {
  const id = useWebinarId();
  const query = useAdminWebinar(id);
  const now = useServerNow(query.data?.server_time, query.dataUpdatedAt);
  if (id === null) return <Navigate to="/webinar" replace />;
  return (
    <LoadedWebinar query={query}>
      {(webinar) => <Loaded webinar={webinar} now={now} />}
    </LoadedWebinar>
  );
}

const standings = {
  past: <Chip>Past</Chip>,
  upcoming: <Chip tone="success">Published</Chip>,
  unpublished: <Chip tone="warning">Unpublished</Chip>,
};

function Loaded({ webinar, now }: { webinar: AdminWebinar; now: Date }): ReactNode {
  const navigate = useNavigate();
  const [address, setAddress] = useSearchParams();
  const listedAt = addressOf(tabOf(webinar));
  const { getActions, dialog } = useWebinarActions(() => {
    void navigate(listedAt, { replace: true });
  });

  return (
    <Page
      title={webinar.webinar_title}
      lead={standings[tabOf(webinar)]}
      breadcrumb={[{ label: 'Home', to: listedAt }, { label: 'Webinar' }]}
      actions={getActions(webinar).map(({ label, ...button }) => (
        <Button key={label} {...button}>
          {label}
        </Button>
      ))}
    >
      {awaitsReport(webinar) && (
        <Notice tone="warning">
          Certificates are waiting for the meeting&apos;s report. Import it under Attendance.
        </Notice>
      )}
      <Tabs
        label="Webinar"
        tabs={[
          { key: 'details', label: 'Details' },
          { key: 'attendance', label: 'Attendance' },
        ]}
        current={address.get('tab') === 'attendance' ? 'attendance' : 'details'}
        onChange={(tab) => setAddress({ id: String(webinar.webinar_id), tab })}
      >
        {address.get('tab') === 'attendance' ? (
          <AttendanceTab webinar={webinar} now={now} />
        ) : (
          <Details webinar={webinar} />
        )}
      </Tabs>
      {dialog}
    </Page>
  );
}

function Details({ webinar }: { webinar: AdminWebinar }): ReactNode {
  const { pastWebinar, webinar_link: link } = webinar;
  return (
    <WebinarOverview
      webinar={webinar}
      stage={pastWebinar ? <AdminRecording webinar={webinar} /> : undefined}
    >
      <dl className={styles.figures}>
        <div>
          <dt>Enrollment ratio</dt>
          <dd>{webinar.enrollment_ratio}</dd>
        </div>
        {pastWebinar && (
          <div>
            <dt>Attended</dt>
            <dd>{webinar.attended_count}</dd>
          </div>
        )}
        <div className={styles.link}>
          <dt>Meeting link</dt>
          <dd>
            <a href={link} target="_blank" rel="noreferrer">
              {link}
            </a>
          </dd>
        </div>
      </dl>
      {!pastWebinar && webinar.disable_enrollment === 'Y' && (
        <Notice>Enrollment closes 2 hours before the start.</Notice>
      )}
    </WebinarOverview>
  );
}
