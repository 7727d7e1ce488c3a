import { Button } from '@vetportal/shared-ui/button';
import { useState, type ReactNode } from 'react';
import { PersonList } from './PersonList';

const rowsPerPage = 200;

interface PreviewGroupProps<Row> {
  title: string;
  rows: Row[];
  /** Shown between the title and the rows. */
  action?: ReactNode;
  children: (row: Row) => ReactNode;
}

export function PreviewGroup<Row>({
  title,
  rows,
  action,
  children,
}: PreviewGroupProps<Row>): ReactNode {
  const [visibleCount, setVisibleCount] = useState(rowsPerPage);
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>
        {title} ({rows.length})
      </h3>
      {action}
      <PersonList label={title}>{rows.slice(0, visibleCount).map(children)}</PersonList>
      {rows.length > visibleCount && (
        <Button onClick={() => setVisibleCount(visibleCount + rowsPerPage)}>Show more</Button>
      )}
    </section>
  );
}
