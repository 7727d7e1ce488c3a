import type { LearnerFilters, LearnersCourse } from '@vetportal/contract/learners';
import { lazy } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { useManagesCountries } from '@vetportal/shared-ui/content-access';
import { pluralize } from '@vetportal/shared-ui/format';
import { Panel } from '@vetportal/shared-ui/page';
import { Suspense, useState, type ReactNode } from 'react';
import styles from './Learners.module.css';

const RemindDialog = lazy(() => import('./RemindDialog'));
const AutomaticReminderDialog = lazy(() => import('./AutomaticReminderDialog'));

interface Props {
  course: LearnersCourse;
  filters: LearnerFilters;
  isFiltered: boolean;
}

export function RemindersPanel({ course, filters, isFiltered }: Props): ReactNode {
  const [dialog, setDialog] = useState<'remind' | 'automatic'>();
  const canChange = useManagesCountries()(course.countries);
  const days = course.automatic_reminder.idle_days;
  const close = () => setDialog(undefined);
  return (
    <Panel title="Reminders">
      <div className={styles.reminders}>
        <p>
          A vet gets at most one reminder for this course, ever, whether an admin or the portal
          sends it. The automatic reminder{' '}
          <b>{days === null ? 'is off' : `goes after ${pluralize(days, 'idle day')}`}</b>.
          {!canChange && ' Only an admin of both countries can change that.'}
        </p>
        <Button
          type="primary"
          disabled={course.enrolled === course.finished}
          onClick={() => setDialog('remind')}
        >
          Remind unfinished
        </Button>
        {canChange && <Button onClick={() => setDialog('automatic')}>Automatic reminder</Button>}
      </div>
      <Suspense>
        {dialog === 'remind' && <RemindDialog {...{ filters, isFiltered }} onClose={close} />}
        {dialog === 'automatic' && <AutomaticReminderDialog course={course} onClose={close} />}
      </Suspense>
    </Panel>
  );
}
