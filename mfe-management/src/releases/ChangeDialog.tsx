import type { RequestError } from '@vetportal/contract/host';
import {
  fallbackForbiddenCode,
  listModules,
  type ModuleStatus,
} from '@vetportal/contract/releases';
import { isEditConflict } from '@vetportal/contract/revisions';
import { useApi } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import ThemedFrame from '@vetportal/shared-ui/ThemedFrame';
import { Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { usePromote, useRemove, useRollBack } from './api';

export type ChangeName = 'promote' | 'rollBack' | 'remove';

interface ModuleChange {
  change: ChangeName;
  label: string;
  available: boolean;
  effect: string;
}

function describeChange(change: ChangeName, status: ModuleStatus, to?: string): ModuleChange {
  const { live, staged, removed, releases } = status;
  const afterRollback = staged ? live : releases.find(({ state }) => state === 'previous')?.version;
  if (to !== undefined)
    return { change, label: 'Roll back', available: true, effect: `Everyone will get ${to}.` };
  const descriptions = {
    promote: {
      label: 'Promote',
      available: staged !== null,
      effect: `Everyone will get ${staged}.`,
    },
    rollBack: {
      label: removed ? 'Restore' : 'Roll back',
      available: status.can_roll_back,
      effect: removed
        ? 'Its pages and links will come back.'
        : `Everyone will get ${afterRollback ?? 'no release of it'}.`,
    },
    remove: {
      label: 'Remove',
      available: !removed,
      effect:
        'Its pages and links will go for everyone. An admin can restore it here, or at /rescue.',
    },
  };
  return { change, ...descriptions[change] };
}

export const listModuleChanges = (status: ModuleStatus): ModuleChange[] =>
  (['promote', 'rollBack', 'remove'] as const).map((change) => describeChange(change, status));

function describeReleases({ live, staged, percent }: ModuleStatus): string {
  const parts = [live && `${live} is live`, staged && `${staged} is staged at ${percent}%`];
  return parts.filter(Boolean).join(', and ') || 'no release is in use';
}

interface Props {
  change: ChangeName;
  status: ModuleStatus;
  /** The version that a rollback makes live, if it is not the one before. */
  to?: string;
  onClose: () => void;
}

export function ChangeDialog({ change, status, to, onClose }: Props): ReactNode {
  const api = useApi();
  const actions = { promote: usePromote(), rollBack: useRollBack(), remove: useRemove() };
  // A snapshot: the list keeps polling, but the confirmation must not change while it is open.
  const [initialStatus] = useState(status);
  const [newerStatus, setNewerStatus] = useState<ModuleStatus>();
  const { name, revision } = newerStatus ?? initialStatus;
  const { label, available, effect } = describeChange(change, newerStatus ?? initialStatus, to);
  // The portal decides whether a rollback undoes a release that forbids it, and says so by refusing.
  const [needsConfirming, setNeedsConfirming] = useState(false);
  const [confirm, setConfirm] = useState(false);

  async function apply(): Promise<void> {
    try {
      if (change === 'rollBack')
        await actions.rollBack.mutateAsync({ body: { name, revision, to_version: to, confirm } });
      else await actions[change].mutateAsync({ body: { name, revision } });
    } catch (error) {
      if ((error as RequestError).code === fallbackForbiddenCode) setNeedsConfirming(true);
      if (isEditConflict(error)) {
        setConfirm(false);
        setNewerStatus((await api(listModules)).find((each) => each.name === name));
      }
      throw error;
    }
  }

  return (
    <Confirm
      danger={change === 'remove' || needsConfirming}
      question={`Do you want to ${label.toLowerCase()} ${name}?`}
      onYes={apply}
      onClose={onClose}
    >
      {newerStatus && (
        <p>
          <strong>Now {describeReleases(newerStatus)}.</strong>
        </p>
      )}
      <p>{available ? effect : `There is nothing left to ${label.toLowerCase()}.`}</p>
      {needsConfirming && (
        <p>
          <ThemedFrame>
            <Checkbox checked={confirm} onChange={({ target }) => setConfirm(target.checked)}>
              Roll back anyway
            </Checkbox>
          </ThemedFrame>
        </p>
      )}
    </Confirm>
  );
}
