import type { ImportKind } from '@vetportal/contract/imports';
import { Button } from '@vetportal/shared-ui/button';
import { DownloadButton } from '@vetportal/shared-ui/download';
import { Panel } from '@vetportal/shared-ui/page';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { HistoryPanel } from './HistoryPanel';
import { ImportDialog } from './ImportDialog';
import { importers, saveSample } from './importers';
import styles from './Imports.module.css';
import { InvitationsPanel } from './InvitationsPanel';

export default function ImportTab(): ReactNode {
  return (
    <div className={styles.tab}>
      <div className={styles.importers}>
        <ImportPanel kind="members" title="Members">
          Add your members from Excel or CSV, already approved. Each needs only a name, an e-mail
          address and a country. Those who are here already stay as they are.
        </ImportPanel>
        <ImportPanel kind="credits" title="Past credits">
          Add the CPD that members earned before the portal, by e-mail address or registration
          number. It is marked as imported, and counts towards their target.
        </ImportPanel>
      </div>
      <InvitationsPanel />
      <HistoryPanel />
    </div>
  );
}

function ImportPanel(props: { kind: ImportKind; title: string; children: string }): ReactNode {
  const { kind, title, children } = props;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Panel title={title}>
      <p className={styles.quiet}>{children}</p>
      <div className={styles.buttons}>
        <Button type="primary" icon={<Upload size={18} />} onClick={() => setIsOpen(true)}>
          {importers[kind].title}
        </Button>
        <DownloadButton aria-label={`Download sample of ${kind}`} save={() => saveSample(kind)}>
          Download sample
        </DownloadButton>
      </div>
      {isOpen && <ImportDialog kind={kind} onClose={() => setIsOpen(false)} />}
    </Panel>
  );
}
