import type { NotificationList } from '@vetportal/contract/dashboard';
import { Link } from '@vetportal/module-kit/router';
import { pluralize, formatDate } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Chip } from '@vetportal/shared-ui/page';
import { type ReactNode } from 'react';
import { useMarkSeen, useNotifications } from './api';
import styles from './Notifications.module.css';
import { PanelPager } from './PanelPager';
import { usePage } from './use-page';

const pendingTab = '/management?tab=pending';

const lists = {
  pending_users: {
    title: 'Pending users',
    to: pendingTab,
    empty: 'No one is waiting for approval.',
  },
  unanswered_queries: {
    title: 'Unanswered queries',
    to: '/queries',
    empty: 'No query is waiting.',
  },
};

export function Notifications(): ReactNode {
  return (
    <section className={styles.notifications} aria-label="Notifications">
      <h2>Notifications</h2>
      <NotificationSection name="pending_users" />
      <NotificationSection name="unanswered_queries" />
    </section>
  );
}

function NotificationSection({ name }: { name: NotificationList }): ReactNode {
  const { title, to, empty } = lists[name];
  const [page, setPage] = usePage(name);
  const query = useNotifications(page);
  const markSeen = useMarkSeen();
  const total = query.data?.totals[name];
  const markAsSeen = () => markSeen.mutate({ body: { status: name } });

  return (
    <section className={styles.list} aria-label={title}>
      <header>
        <h3>
          <Link to={to} onClick={markAsSeen}>
            {title}
          </Link>
        </h3>
        {total && <Chip tone={total.count > 0 ? 'warning' : 'info'}>{total.count}</Chip>}
        {Boolean(total?.unseen) && (
          <button type="button" onClick={markAsSeen}>
            Mark as seen
          </button>
        )}
      </header>
      <Answered query={query} skeleton={<RowSkeletons count={2} />}>
        {(response) => (
          <>
            {response.totals[name].count === 0 && <p>{empty}</p>}
            <ul>
              {response[name].map((entry) => {
                const [id, text, date] =
                  'full_name' in entry
                    ? [entry.id, entry.full_name, entry.date_added]
                    : [entry.query_id, entry.query_text, entry.created_date];
                return (
                  <li key={id}>
                    <Link to={to} title={text} onClick={markAsSeen}>
                      <span>{text}</span>
                      <small>
                        {formatDate(date)} {entry.unseen && <b>New</b>}
                      </small>
                    </Link>
                  </li>
                );
              })}
            </ul>
            <PanelPager
              label={`Pages of ${title.toLowerCase()}`}
              page={page}
              count={response.totals[name].count}
              onChange={setPage}
            />
            {name === 'pending_users' && response.changed_profiles > 0 && (
              <p>
                <Link to={`${pendingTab}&status=Changed`}>
                  {pluralize(response.changed_profiles, 'profile change')} to confirm
                </Link>
              </p>
            )}
          </>
        )}
      </Answered>
    </section>
  );
}
