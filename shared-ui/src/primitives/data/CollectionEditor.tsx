import type { CollectionDeclaration } from '@vetportal/contract/data';
import { useLogin } from '@vetportal/module-kit';
import { useCanWrite, useDeleteRow, useRows, type RowsOptions } from '@vetportal/module-kit/data';
import { Plus, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { withSuccessAlert } from '../action';
import { Button } from '../button/Button';
import { Confirm } from '../dialog';
import { truncate } from '../format';
import { ListControls, ListResults, RowSkeletons, useList } from '../list';
import { ActionMenu } from '../menu';
import styles from './CollectionEditor.module.css';
import { formatValue } from './form-values';
import { AddRowDialog, EditRowDialog, useLatestRow, type Row } from './RowDialog';

interface Props<C extends CollectionDeclaration> {
  collection: C;
  sort?: RowsOptions<C>['sort'];
}

/** Names a row by its first two fields. */
function getRowName({ schema }: CollectionDeclaration, row: Row): string {
  const texts = Object.entries(schema.properties)
    .slice(0, 2)
    .map(([name, field]) => formatValue(field, row[name]));
  return truncate(texts.filter(Boolean).join(', '), 80) || `row ${row.id}`;
}

/**
 * A collection as a table with search and pages, which are kept in the URL. Whoever may write to it
 * can add, edit and delete rows.
 */
export function CollectionEditor<C extends CollectionDeclaration>(props: Props<C>): ReactNode {
  const collection: CollectionDeclaration = props.collection;
  const list = useList();
  const rows = useRows<CollectionDeclaration>(collection, {
    page: list.page,
    search: list.search,
    sort: props.sort,
  });
  const canWrite = useCanWrite(collection);
  const isAdmin = useLogin().audience === 'admin';
  const [dialog, setDialog] = useState<ReactNode>();
  const dialogProps = { collection, onClose: () => setDialog(undefined) };
  const fields = Object.entries(collection.schema.properties);

  const getActions = (row: Row) => [
    { label: 'Edit', onClick: () => setDialog(<EditRowDialog {...dialogProps} row={row} />) },
    {
      label: 'Delete',
      danger: true,
      onClick: () => setDialog(<DeleteRowDialog {...dialogProps} row={row} />),
    },
  ];
  const addButton = (
    <Button
      type="primary"
      icon={<Plus size={18} />}
      onClick={() => setDialog(<AddRowDialog {...dialogProps} />)}
    >
      Add row
    </Button>
  );

  return (
    <div className={styles.editor}>
      <ListControls
        list={list}
        searchPlaceholder={`Search ${collection.title}...`}
        actions={canWrite && addButton}
      />
      <ListResults
        list={list}
        query={rows}
        skeleton={<RowSkeletons count={3} />}
        empty={{ icon: Table2, title: 'No rows' }}
      >
        {(results) => (
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
          <div className={styles.frame} role="group" aria-label="Rows" tabIndex={0}>
            <table aria-label={collection.title}>
              <thead>
                <tr>
                  {fields.map(([name, field]) => (
                    <th key={name} scope="col">
                      {field.title ?? name}
                    </th>
                  ))}
                  {canWrite && <td />}
                </tr>
              </thead>
              <tbody>
                {results.map((row) => (
                  <tr key={row.id}>
                    {fields.map(([name, field]) => (
                      <td key={name} data-label={field.title ?? name}>
                        {formatValue(field, row[name])}
                      </td>
                    ))}
                    {canWrite && (
                      <td className={styles.actions}>
                        {(isAdmin || row.isMine) && (
                          <ActionMenu
                            subject={getRowName(collection, row)}
                            actions={getActions(row)}
                          />
                        )}
                      </td>
                    )}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </ListResults>
      {dialog}
    </div>
  );
}

function DeleteRowDialog(props: {
  collection: CollectionDeclaration;
  row: Row;
  onClose: () => void;
}): ReactNode {
  const { collection, onClose } = props;
  const row = useLatestRow(collection, props.row);
  const remove = useDeleteRow(collection, withSuccessAlert('Row deleted'));
  return (
    <Confirm
      danger
      question={`Do you want to delete ${getRowName(collection, row)}?`}
      revision={row.revision}
      onYes={(revision) => remove.mutateAsync({ id: row.id, revision })}
      onClose={onClose}
    />
  );
}
