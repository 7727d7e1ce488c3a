import type { SavedItem, WaitingCall } from '@vetportal/contract/offline';
import { useHost, useOffline } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatBytes } from '@vetportal/shared-ui/format';
import { describeSavedItem } from '@vetportal/shared-ui/offline';
import { EmptyState, LinkButton, Notice, Page, Panel } from '@vetportal/shared-ui/page';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './Saved.module.css';

export default function SavedPage(): ReactNode {
  const { offline } = useHost();
  const { items, outbox } = useOffline();
  return (
    <Page
      title="Saved"
      lead="These open on this device with no connection. Logging out removes them."
      width="reading"
    >
      {!offline?.canSave && (
        <Notice tone="warning">This browser cannot keep pages for offline use here.</Notice>
      )}
      {outbox.length > 0 && (
        <Panel title="Not sent yet">
          <ul className={styles.list}>
            {outbox.map((call) => (
              <WaitingRow key={call.id} call={call} />
            ))}
          </ul>
        </Panel>
      )}
      {items.length > 0 ? (
        <Panel title="On this device">
          <ul className={styles.list}>
            {items.map((item) => (
              <ItemRow key={item.id} item={item} />
            ))}
          </ul>
        </Panel>
      ) : (
        <EmptyState
          icon={Download}
          title="Nothing is saved on this device"
          hint="Press “Save for offline” on a course, a lesson, an article or a webinar's recording."
          action={<LinkButton to="/courses?tab=mine">My courses</LinkButton>}
        />
      )}
    </Page>
  );
}

function ItemRow({ item }: { item: SavedItem }): ReactNode {
  const { offline } = useHost();
  const [isRemoving, setIsRemoving] = useState(false);
  const { id, title, status } = item;
  const needsPress = status !== 'saved' && status !== 'saving';
  return (
    <li>
      <div>
        <Link to={item.path}>{title}</Link>
        <p>
          {[!needsPress && describeSavedItem(item), formatBytes(item.savedBytes)]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {item.failure && <p className={styles.failure}>{item.failure}</p>}
        {status === 'saving' && (
          <progress value={item.savedBytes} max={item.bytes} aria-label={`Saving ${title}`} />
        )}
      </div>
      {needsPress && (
        <Button onClick={() => void offline?.resume(id)}>{describeSavedItem(item)}</Button>
      )}
      <Button type="text" danger aria-label={`Remove ${title}`} onClick={() => setIsRemoving(true)}>
        Remove
      </Button>
      {isRemoving && (
        <Confirm
          danger
          question="Remove it from this device?"
          onYes={() => offline?.remove(id)}
          onClose={() => setIsRemoving(false)}
        >
          <p>
            <strong>{title}</strong> will need a connection again. Your progress stays.
          </p>
        </Confirm>
      )}
    </li>
  );
}

function WaitingRow({ call: { id, label, failure } }: { call: WaitingCall }): ReactNode {
  const { offline } = useHost();
  return (
    <li>
      <div>
        {label}
        {failure ? (
          <p className={styles.failure}>The portal refused it. {failure}</p>
        ) : (
          <p>Waiting to be sent</p>
        )}
      </div>
      {failure && (
        <Button type="text" danger onClick={() => void offline?.discard(id)}>
          Discard
        </Button>
      )}
    </li>
  );
}
