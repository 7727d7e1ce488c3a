import { pluralize } from '@vetportal/contract/pluralize';
import { useRows } from '@vetportal/module-kit/data';
import { Link } from '@vetportal/module-kit/router';
import { Answered, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { notes } from './data';

export default function HomeCard(): ReactNode {
  const rows = useRows(notes, { pageSize: 1 });
  return (
    <Panel title="From mfe-sample">
      <Answered query={rows}>{({ count }) => <p>You have {pluralize(count, 'note')}.</p>}</Answered>
      <Link to="/sample">Open your notes</Link>
    </Panel>
  );
}
