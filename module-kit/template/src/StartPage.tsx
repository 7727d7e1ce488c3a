import { refreshLogin } from '@vetportal/contract/login-state';
import { useAnswer, useHost } from '@vetportal/module-kit';
import { useSettings } from '@vetportal/module-kit/data';
import { CollectionEditor } from '@vetportal/shared-ui/data';
import { Answered, Page, Panel } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { notes, settings } from './data';

export default function StartPage(): ReactNode {
  const { alert } = useHost();
  const account = useAnswer(refreshLogin);
  const greeting = useSettings(settings).data?.greeting;
  const greet = greeting && (
    <Button onClick={() => alert({ severity: 'success', message: `${greeting} from mfe-sample` })}>
      Say hello
    </Button>
  );

  return (
    <Page
      title="Sample title"
      lead="Edit src/StartPage.tsx to make this page your own."
      actions={greet}
    >
      <Panel title="A call to the API">
        <Answered query={account}>{({ email }) => <p>You are logged in as {email}.</p>}</Answered>
      </Panel>
      <Panel title="Your private notes">
        <CollectionEditor collection={notes} sort="-id" />
      </Panel>
    </Page>
  );
}
