import { When } from '@vetportal/module-kit/prerender';
import { Link } from '@vetportal/module-kit/router';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { getPictureSources } from '../signed-url';
import styles from './Card.module.css';

/** One, two or three columns of cards, as the width allows. */
export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

interface CardProps {
  title: string;
  /** Makes the whole card a link to this path. */
  to?: string;
  image?: string | null;
  /** Overlays the picture's corner, such as a duration. */
  badge?: ReactNode;
  /** Rendered above the title, such as a category. */
  eyebrow?: ReactNode;
  /** A small control beside the title: a bookmark, or a menu. */
  corner?: ReactNode;
  footer?: ReactNode;
  /** Use 3 for cards under a section's heading. */
  headingLevel?: 2 | 3;
  children?: ReactNode;
}

export function Card(props: CardProps): ReactNode {
  const { title, to, image, badge, eyebrow, corner, footer, headingLevel = 2, children } = props;
  const Heading = `h${headingLevel}` as const;
  return (
    <article className={styles.card} aria-label={title}>
      <When value={image}>
        {(url) => (
          <div className={styles.picture}>
            <img
              alt=""
              loading="lazy"
              {...getPictureSources(url, '(min-width: 640px) 400px, 92vw')}
            />
            {badge && <span className={styles.badge}>{badge}</span>}
          </div>
        )}
      </When>
      <div className={styles.body}>
        <div className={styles.top}>
          <div>
            {eyebrow && <div className={styles.eyebrow}>{eyebrow}</div>}
            <Heading className={styles.title}>{to ? <Link to={to}>{title}</Link> : title}</Heading>
          </div>
          {corner && <div className={styles.corner}>{corner}</div>}
        </div>
        {children}
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
    </article>
  );
}

/** One line of detail, with a leading icon. */
export function CardMeta({
  icon: Icon,
  oneLine,
  children,
}: {
  /** Cuts a long text short, so that cards stay level. */
  oneLine?: boolean;
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <p className={styles.meta}>
      <Icon size={16} />
      <span title={oneLine && typeof children === 'string' ? children : undefined}>{children}</span>
    </p>
  );
}
