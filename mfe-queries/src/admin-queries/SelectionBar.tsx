import type { QueryStatus, Thread } from '@vetportal/contract/queries';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Archive, ArchiveRestore, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RunAction } from '../thread/use-result-dialog';
import { getLastReplyId } from '../thread/use-thread';
import { useArchiveQueries, useDeleteQueries, useRestoreQueries } from './api';
import styles from './Selection.module.css';

interface Props {
  tab: QueryStatus;
  /** The threads on the current page. */
  threads: Thread[];
  selectedIds: number[];
  onSelect: (ids: number[]) => void;
  runAction: RunAction;
}

const toSelectionInput = (threads: Thread[]) => ({
  body: {
    query_id: threads.map((thread) => thread.query_id),
    read_through: threads.map(getLastReplyId),
  },
});

export function SelectionBar({ tab, threads, selectedIds, onSelect, runAction }: Props): ReactNode {
  const archive = useArchiveQueries();
  const restore = useRestoreQueries();
  const remove = useDeleteQueries();
  // A copy, because refetching the list clears the selection.
  const [toDelete, setToDelete] = useState<Thread[]>();
  const allIds = threads.map((thread) => thread.query_id);
  const selectedThreads = threads.filter((thread) => selectedIds.includes(thread.query_id));

  const archiveSelected = () =>
    runAction('Failed to update admin query archive', () =>
      archive.mutateAsync(toSelectionInput(selectedThreads)),
    );
  const restoreSelected = () =>
    runAction('Failed to restore the queries', () =>
      restore.mutateAsync({ body: { query_id: selectedIds } }),
    );

  return (
    <div className={styles.bar} data-active={selectedIds.length > 0}>
      <label>
        <input
          type="checkbox"
          className={styles.box}
          checked={allIds.length > 0 && selectedIds.length === allIds.length}
          onChange={({ target }) => onSelect(target.checked ? allIds : [])}
        />
        Select all
      </label>
      {selectedIds.length > 0 && (
        <>
          <strong role="status">{selectedIds.length} selected</strong>
          <Button size="small" type="text" onClick={() => onSelect([])}>
            Clear Selection
          </Button>
          {tab === 'archived' ? (
            <>
              <Button
                size="small"
                icon={<ArchiveRestore size={16} />}
                loading={restore.isPending}
                onClick={() => void restoreSelected()}
              >
                Restore
              </Button>
              <Button
                size="small"
                type="primary"
                danger
                icon={<Trash2 size={16} />}
                onClick={() => setToDelete(selectedThreads)}
              >
                Delete
              </Button>
            </>
          ) : (
            <Button
              size="small"
              type="primary"
              icon={<Archive size={16} />}
              loading={archive.isPending}
              onClick={() => void archiveSelected()}
            >
              Archive
            </Button>
          )}
        </>
      )}
      {toDelete && (
        <Confirm
          danger
          question={`Delete ${pluralize(toDelete.length, 'query', 'queries')}?`}
          onYes={() =>
            runAction('Failed to delete the queries', () =>
              remove.mutateAsync(toSelectionInput(toDelete)),
            )
          }
          onClose={() => setToDelete(undefined)}
        >
          <p>The replies go too, and no vet can read them any more. This cannot be undone.</p>
        </Confirm>
      )}
    </div>
  );
}
