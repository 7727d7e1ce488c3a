import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { lazy, useCan } from '@vetportal/module-kit';
import { Link, Navigate, useNavigate, useSearchParams } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { ReadOnlyNotice } from '@vetportal/shared-ui/content-access';
import { Chip, LinkButton, Notice, Page, Tabs } from '@vetportal/shared-ui/page';
import { ShareButton } from '@vetportal/shared-ui/public-page';
import { Suspense, type ReactNode } from 'react';
import { AttendanceTab } from '../attendance/AttendanceTab';
import { WebinarLoader } from '../overview/WebinarLoader';
import { useWebinarId } from '../overview/use-webinar-id';
import { WebinarOverview } from '../overview/WebinarOverview';
import { useServerNow } from '../schedule/use-server-now';
import styles from './Admin.module.css';
import { AdminRecording } from './AdminRecording';
import { WebinarSpeakers } from './WebinarSpeakers';
import { useAdminWebinar } from './api';
import { getTabUrl, isAwaitingReport, getWebinarTab } from './tabs';
import { useWebinarActions } from './use-webinar-actions';

const EvaluationsTab = lazy(() => import('./EvaluationsTab'));

export default function AdminWebinarPage(): ReactNode {
  const id = useWebinarId();
  const query = useAdminWebinar(id);
  const now = useServerNow(query.data?.server_time, query.dataUpdatedAt);
  if (id === null) return <Navigate to="/webinar" replace />;
  return (
    <WebinarLoader query={query}>
      {(webinar) => <AdminWebinarView webinar={webinar} now={now} />}
    </WebinarLoader>
  );
}

const statusChips = {
  past: <Chip>Past</Chip>,
  upcoming: <Chip tone="success">Published</Chip>,
  unpublished: <Chip tone="warning">Unpublished</Chip>,
};

function AdminWebinarView({ webinar, now }: { webinar: AdminWebinar; now: Date }): ReactNode {
  const navigate = useNavigate();
  const [searchParams, setSearchParams] = useSearchParams();
  const canSeeVets = useCan('vets.manage');
  const tabs = [
    { key: 'details', label: 'Details' },
    ...(canSeeVets ? [{ key: 'attendance', label: 'Attendance' }] : []),
    ...(webinar.pastWebinar ? [{ key: 'evaluations', label: 'Evaluations' }] : []),
  ];
  const current = tabs.find(({ key }) => key === searchParams.get('tab'))?.key ?? 'details';
  const listUrl = getTabUrl(getWebinarTab(webinar));
  const { getActions, dialog } = useWebinarActions(() => {
    void navigate(listUrl, { replace: true });
  });

  return (
    <Page
      title={webinar.webinar_title}
      lead={statusChips[getWebinarTab(webinar)]}
      breadcrumb={[{ label: 'Home', to: listUrl }, { label: 'Webinar' }]}
      actions={
        <>
          {canSeeVets && webinar.pastWebinar && (
            <LinkButton to={`/management/reports/webinar/${webinar.webinar_id}`}>
              Completion report
            </LinkButton>
          )}
          {webinar.is_published === 'PUBLISHED' && (
            <ShareButton
              title={webinar.webinar_title}
              path={`/webinarVetDetail?id=${webinar.webinar_id}`}
            />
          )}
          {getActions(webinar).map(({ label, ...button }) => (
            <Button key={label} {...button}>
              {label}
            </Button>
          ))}
        </>
      }
    >
      <ReadOnlyNotice label="webinar" reason={webinar.read_only_reason} />
      {isAwaitingReport(webinar) && !webinar.read_only_reason && (
        <Notice tone="warning">
          Certificates are waiting for the meeting&apos;s report. Import it under Attendance.
        </Notice>
      )}
      {tabs.length > 1 ? (
        <Tabs
          label="Webinar"
          tabs={tabs}
          current={current}
          onChange={(tab) => setSearchParams({ id: String(webinar.webinar_id), tab })}
        >
          {current === 'details' && <DetailsTab webinar={webinar} />}
          {current === 'attendance' && <AttendanceTab webinar={webinar} now={now} />}
          {current === 'evaluations' && (
            <Suspense fallback={<div role="status" aria-label="Loading" data-loading />}>
              <EvaluationsTab webinarId={webinar.webinar_id} />
            </Suspense>
          )}
        </Tabs>
      ) : (
        <DetailsTab webinar={webinar} />
      )}
      {dialog}
    </Page>
  );
}

function DetailsTab({ webinar }: { webinar: AdminWebinar }): ReactNode {
  const { pastWebinar, webinar_link: link, recording_course: course } = webinar;
  const canSeeCourse = useCan('content.manage');
  return (
    <WebinarOverview
      webinar={webinar}
      media={pastWebinar ? <AdminRecording webinar={webinar} /> : undefined}
      aside={<WebinarSpeakers webinar={webinar} />}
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
            {link ? (
              <a href={link} target="_blank" rel="noreferrer">
                {link}
              </a>
            ) : (
              'Not entered yet'
            )}
          </dd>
        </div>
        {course && canSeeCourse && (
          <div className={styles.link}>
            <dt>Course from the recording</dt>
            <dd>
              <Link to={`/newCourse?id=${course.course_id}`}>
                Open the {course.published ? 'published' : 'unpublished'} course
              </Link>
            </dd>
          </div>
        )}
      </dl>
      {!pastWebinar && webinar.disable_enrollment === 'Y' && (
        <Notice>Enrollment closes 2 hours before the start.</Notice>
      )}
    </WebinarOverview>
  );
}
