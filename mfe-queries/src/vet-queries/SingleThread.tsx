import { readVetThread } from '@vetportal/contract/queries';
import { useAnswer } from '@vetportal/module-kit';
import { Answered, Page } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useResultDialog } from '../thread/use-result-dialog';
import { VetThread } from './VetThread';

/** One thread by itself, as a search result opens it. */
export function SingleThread({ id }: { id: number }): ReactNode {
  const query = useAnswer(readVetThread, { body: { query_id: id } });
  const [runAction, resultDialog] = useResultDialog();
  return (
    <Page title="Query" backTo="/queries" width="reading">
      <Answered
        query={query}
        missingTitle="This query is no longer available"
        wayOn={{ label: 'See all queries', to: '/queries' }}
      >
        {(thread) => (
          <VetThread
            row={{ thread, isUnlisted: false, isOpenedAlone: true, setPinned: () => undefined }}
            runAction={runAction}
          />
        )}
      </Answered>
      {resultDialog}
    </Page>
  );
}
