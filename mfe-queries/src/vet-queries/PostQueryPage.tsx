import { useNavigate } from '@vetportal/module-kit/router';
import { Page, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { GeneralQueryForm } from './GeneralQueryForm';

export default function PostQueryPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title="Add New Query" width="narrow" backTo="/queries">
      <Panel>
        <GeneralQueryForm
          submitLabel="SUBMIT"
          onDone={() => void navigate('/queries?tab=my_queries')}
        />
      </Panel>
    </Page>
  );
}
