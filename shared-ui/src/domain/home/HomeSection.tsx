import { When } from '@vetportal/module-kit/prerender';
import { Link } from '@vetportal/module-kit/router';
import { ArrowRight } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { EmptyState } from '../../primitives/page/EmptyState';
import styles from './HomeSection.module.css';

interface Props {
  title: string;
  viewAllLink: string;
  empty: ComponentProps<typeof EmptyState>;
  /** Lays the cards out in a column, as in a sidebar, instead of in a row. */
  stacked?: boolean;
  /** What the cards show, for a section whose children are not an array of them. */
  items?: readonly unknown[];
  children: ReactNode;
}

/** A heading over a few cards. On a phone the row scrolls sideways. */
export function HomeSection(props: Props): ReactNode {
  const { title, viewAllLink, empty, stacked, children, items = children } = props;
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <When value={items}>
          <Link to={viewAllLink} aria-label={`View all: ${title}`}>
            View all <ArrowRight size={16} />
          </Link>
        </When>
      </header>
      <When value={items} otherwise={<EmptyState compact {...empty} />}>
        <div className={stacked ? styles.stack : styles.row}>{children}</div>
      </When>
    </section>
  );
}
