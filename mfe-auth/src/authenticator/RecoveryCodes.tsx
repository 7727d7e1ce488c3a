import { useLeaveGuard, useLogin } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { saveFile } from '@vetportal/shared-ui/download';
import { Notice, Panel } from '@vetportal/shared-ui/page';
import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import styles from './Authenticator.module.css';

export function RecoveryCodes(props: { codes: string[]; onSaved: () => void }): ReactNode {
  const { codes, onSaved } = props;
  const { account } = useLogin();
  useLeaveGuard(true, 'Your recovery codes will not be shown again. Leave this page?');
  // The form that led here was at the foot of a long page.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  const download = () => {
    const lines = [`Recovery codes of ${account?.email} at ${location.host}`, '', ...codes, ''];
    saveFile(new Blob([lines.join('\n')], { type: 'text/plain' }), 'recovery-codes.txt');
  };

  return (
    <Panel title="Save your recovery codes">
      <Notice tone="warning">
        They are shown only now. If you lose your phone, each one takes the place of the app once.
        Keep them somewhere other than that phone.
      </Notice>
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Button icon={<Download size={18} />} onClick={download}>
          Download
        </Button>
        <Button type="primary" onClick={onSaved}>
          I have saved them
        </Button>
      </div>
    </Panel>
  );
}
