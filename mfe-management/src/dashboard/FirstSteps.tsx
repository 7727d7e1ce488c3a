import { useHost } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { Chip, Panel, InlineLoadFailure } from '@vetportal/shared-ui/page';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFirstSteps, useHideFirstSteps } from './api';
import styles from './Dashboard.module.css';
import { listSteps } from './first-steps';

/**
 * The setup checklist of a new portal. It goes once every step is done, and an admin who does not
 * need them all can fold it away.
 */
export function FirstSteps(): ReactNode {
  const steps = listSteps(useHost());
  const query = useFirstSteps();
  const hide = useHideFirstSteps();
  const done = query.data;
  if (!done)
    return <InlineLoadFailure query={query}>Failed to fetch the first steps.</InlineLoadFailure>;
  const count = steps.filter(({ key }) => done[key]).length;
  if (count === steps.length) return null;

  const toggle = () => hide.mutate({ body: { hidden: !done.hidden } });
  if (done.hidden) {
    return (
      <Button type="link" className={styles.showSteps} loading={hide.isPending} onClick={toggle}>
        Show first steps
      </Button>
    );
  }
  return (
    <Panel
      title="First steps"
      actions={
        <div className={styles.progress}>
          <Chip>{`${count} of ${steps.length} done`}</Chip>
          <Button
            type="link"
            aria-label="Hide first steps"
            loading={hide.isPending}
            onClick={toggle}
          >
            Hide
          </Button>
        </div>
      }
    >
      <ol className={styles.steps}>
        {steps.map(({ key, title, hint, to }, index) => (
          <li key={key} data-done={done[key]}>
            <span>{done[key] ? <Check size={18} role="img" aria-label="Done" /> : index + 1}</span>
            <div>
              <Link to={to}>{title}</Link>
              {!done[key] && <p>{hint}</p>}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
