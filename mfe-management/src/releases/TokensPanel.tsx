import type { ReleaseToken } from '@vetportal/contract/releases';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDate } from '@vetportal/shared-ui/format';
import { Answered, Chip, EmptyState, Panel } from '@vetportal/shared-ui/page';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import { useRevokeToken, useTokens } from './api';
import { NewTokenDialog } from './NewTokenDialog';

export function TokensPanel({ moduleNames }: { moduleNames: string[] }): ReactNode {
  const tokens = useTokens();
  const revoke = useRevokeToken();
  const [creating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<ReleaseToken>();

  return (
    <Panel
      title="Release tokens"
      actions={
        <Button
          size="small"
          type="primary"
          icon={<Plus size={16} />}
          onClick={() => setCreating(true)}
        >
          New token
        </Button>
      }
    >
      <Answered query={tokens}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState
              compact
              icon={KeyRound}
              title="No tokens yet"
              hint="A token lets a team release one module, and nothing else."
            />
          ) : (
            <DataTable label="Release tokens">
              <thead>
                <tr>
                  {['Module', 'Label', 'Made', 'By', 'Expires', 'Action'].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((token) => (
                  <tr key={token.id}>
                    <th scope="row">{token.module}</th>
                    <td data-label="Label">{token.label}</td>
                    <td data-label="Made">{formatDate(token.created_at)}</td>
                    <td data-label="By">{token.created_by}</td>
                    <td data-label="Expires">
                      {token.expires_at ? formatDate(token.expires_at) : 'Never'}{' '}
                      {token.expired && <Chip tone="error">Expired</Chip>}
                    </td>
                    <td>
                      <Button
                        size="small"
                        danger
                        aria-label={`Revoke ${token.label}`}
                        onClick={() => setRevoking(token)}
                      >
                        Revoke
                      </Button>
                    </td>
                  </tr>
                ))}
              </tbody>
            </DataTable>
          )
        }
      </Answered>
      {creating && <NewTokenDialog moduleNames={moduleNames} onClose={() => setCreating(false)} />}
      {revoking && (
        <Confirm
          danger
          question={`Do you want to revoke the token ${revoking.label}?`}
          onYes={() => revoke.mutateAsync({ params: { id: revoking.id } })}
          onClose={() => setRevoking(undefined)}
        >
          <p>It stops working at once. What it has published stays.</p>
        </Confirm>
      )}
    </Panel>
  );
}
