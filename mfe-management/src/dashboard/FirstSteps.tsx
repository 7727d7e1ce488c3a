import { Link } from '@vetportal/module-kit/router';
import { Chip, Panel, InlineLoadFailure } from '@vetportal/shared-ui/page';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFirstSteps } from './api';
import styles from './Dashboard.module.css';

const steps = [
  {
    key: 'organisation',
    title: 'Name your organisation',
    hint: 'Give an address where vets can reach you, and read the privacy terms they will accept.',
    to: '/management?tab=settings',
  },
  {
    key: 'category',
    title: 'Create a category',
    hint: 'Every course, article and webinar is filed under one.',
    to: '/management?tab=categories',
  },
  {
    key: 'content',
    title: 'Publish something',
    hint: 'Start with a course. An article or a webinar counts too.',
    to: '/newCourse',
  },
  {
    key: 'vet',
    title: 'Approve your first vet',
    hint: "Share this portal's address. Vets sign up, then wait for you.",
    to: '/management?tab=pending',
  },
] as const;

/** The setup checklist of a new portal. It is hidden once every step is done. */
export function FirstSteps(): ReactNode {
  const query = useFirstSteps();
  const done = query.data;
  if (!done)
    return <InlineLoadFailure query={query}>Failed to fetch the first steps.</InlineLoadFailure>;
  const count = steps.filter(({ key }) => done[key]).length;
  if (count === steps.length) return null;

  return (
    <Panel title="First steps" actions={<Chip>{`${count} of ${steps.length} done`}</Chip>}>
      <ol className={styles.steps}>
        {steps.map(({ key, title, hint, to }, index) => (
          <li key={key} data-done={done[key]}>
            <span>{done[key] ? <Check size={18} role="img" aria-label="Done" /> : index + 1}</span>
            <div>
              <Link to={to}>{title}</Link>
              <p>{hint}</p>
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
