import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useModules } from './api';
import { ModulePanel } from './ModulePanel';
import { TokensPanel } from './TokensPanel';

export default function ReleasesTab(): ReactNode {
  const modules = useModules();
  return (
    <Answered query={modules} skeleton={<RowSkeletons />}>
      {(statuses) => (
        <>
          {statuses.map((status) => (
            <ModulePanel key={status.name} status={status} />
          ))}
          <TokensPanel moduleNames={statuses.map(({ name }) => name)} />
        </>
      )}
    </Answered>
  );
}
