import type { DashboardStats } from '@vetportal/contract/dashboard';
import { Link } from '@vetportal/module-kit/router';
import { formatWeekdayAndTime } from '@vetportal/shared-ui/format';
import { Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { Figures } from '../reports/Figures';

export function KeyFigures({ figures }: { figures: DashboardStats }): ReactNode {
  const { vet_count: vets, weekly_new_registation: weeks, vet_adoption_analysis: stages } = figures;
  return (
    <Figures
      figures={[
        { label: 'Approved vets', value: vets },
        {
          label: 'Sign-ups',
          value: weeks.slice(-4).reduce((sum, { count }) => sum + count, 0),
          note: 'in 4 weeks',
        },
        ...stages.slice(1, 3).map(({ stage, meaning, count }) => ({
          label: `${stage} ${meaning}`,
          value: count,
          note: vets > 0 && `${Math.round((count * 100) / vets)}% of vets`,
        })),
      ]}
    />
  );
}

export function NextWebinar({ figures }: { figures: DashboardStats }): ReactNode {
  const [webinar] = figures.upcoming_webinars;
  return (
    <Panel title="Next webinar">
      {webinar ? (
        <p>
          <Link to={`/webinarAdminDetail?id=${webinar.webinar_id}`}>{webinar.webinar_title}</Link>
          <br />
          {formatWeekdayAndTime(webinar.starts_at)}
        </p>
      ) : (
        <p>None is scheduled in this region.</p>
      )}
    </Panel>
  );
}
