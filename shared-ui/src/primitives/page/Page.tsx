import { Link, useLocation, useNavigate } from '@vetportal/module-kit/router';
import { ArrowLeft, CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface PageProps {
  /** The page's one `h1`. Leave it out only where the content has its own. */
  title?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  /** The trail above the title. The last entry is this page, and has no `to`. */
  breadcrumb?: { label: string; to?: string }[];
  /** Shows a Back button. It goes here when the page was opened directly. */
  backTo?: string;
  width?: 'wide' | 'reading' | 'narrow';
  children: ReactNode;
}

/** The frame of every screen. Its children are stacked with even spacing. */
export function Page({
  title,
  lead,
  actions,
  breadcrumb,
  backTo,
  width = 'wide',
  children,
}: PageProps): ReactNode {
  return (
    <div className={styles.page} data-width={width}>
      {backTo && <BackButton to={backTo} />}
      {breadcrumb && (
        <nav aria-label="Breadcrumb">
          <ol className={styles.breadcrumb}>
            {breadcrumb.map(({ label, to }) => (
              <li key={label}>
                {to ? <Link to={to}>{label}</Link> : <span aria-current="page">{label}</span>}
              </li>
            ))}
          </ol>
        </nav>
      )}
      {title && (
        <header className={styles.header}>
          <div>
            <h1>{title}</h1>
            {lead && <p>{lead}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </header>
      )}
      {children}
    </div>
  );
}

function BackButton({ to }: { to: string }): ReactNode {
  const navigate = useNavigate();
  const openedDirectly = useLocation().key === 'default';
  return (
    <button
      className={styles.back}
      onClick={() => void (openedDirectly ? navigate(to) : navigate(-1))}
    >
      <ArrowLeft size={18} /> Back
    </button>
  );
}

interface PanelProps {
  title?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A white section of a page. Its children are stacked with even spacing. */
export function Panel({ title, actions, children }: PanelProps): ReactNode {
  return (
    <section className={styles.panel}>
      {title && (
        <header className={styles.header}>
          <h2>{title}</h2>
          {actions && <div className={styles.actions}>{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

type Tone = 'info' | 'success' | 'warning' | 'error';

/** A short label, such as a category or a status. */
export function Chip({ tone = 'info', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.chip} data-tone={tone}>
      {children}
    </span>
  );
}

const noticeIcons = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

/** A banner within a page. Screen readers announce an error as it appears. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const Icon = noticeIcons[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon size={20} />
      <div>{children}</div>
    </div>
  );
}
