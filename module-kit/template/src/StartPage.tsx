import { refreshLogin } from '@vetportal/contract/login-state';
import { useAnswer, useHost } from '@vetportal/module-kit';
import { Answered, Page, Panel } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import type { ReactNode } from 'react';

export default function StartPage(): ReactNode {
  const { alert } = useHost();
  const account = useAnswer(refreshLogin);
  const greet = (
    <Button onClick={() => alert({ severity: 'success', message: 'Hello from mfe-sample' })}>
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
    </Page>
  );
}
