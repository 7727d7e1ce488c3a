import { encodeCall } from '@vetportal/contract/call';
import type { planArticle, planCourse, planWebinar } from '@vetportal/contract/offline-plans';
import type { RenditionName } from '@vetportal/contract/renditions';
import { useAnswer, useHost, useOffline } from '@vetportal/module-kit';
import { useState, type ReactNode } from 'react';
import { Button } from '../../primitives/button/Button';
import { Dialog, DialogActions } from '../../primitives/dialog/Dialog';
import { NativeSelect } from '../../primitives/form/NativeSelect';
import { formatBytes } from '../../primitives/format/text';
import { Answered } from '../../primitives/page/Answered';
import { Notice } from '../../primitives/page/Page';
import { withoutSignature } from '../../primitives/signed-url';

export interface PlanRequest {
  call: typeof planCourse | typeof planArticle | typeof planWebinar;
  body: object;
  /** Offers a choice of quality. */
  hasRenditions?: boolean;
}

const qualities = [
  { value: 'low', label: 'Low quality, for a phone' },
  { value: 'high', label: 'High quality, for slides and radiographs' },
  { value: 'audio', label: 'Sound only' },
];

export default function SaveDialog({
  call,
  body,
  hasRenditions,
  onClose,
}: PlanRequest & { onClose: () => void }): ReactNode {
  const { offline } = useHost();
  const { files, items } = useOffline();
  const [quality, setQuality] = useState<RenditionName>();
  const [failure, setFailure] = useState<string>();
  const input = { body: { ...body, quality } } as never;
  const query = useAnswer(call, input);
  const plan = query.data;
  const missing = plan?.files.filter(({ url }) => !files.includes(withoutSignature(url))) ?? [];

  return (
    <Dialog title="Save for offline" width={440} onClose={onClose}>
      {hasRenditions && (
        <NativeSelect
          aria-label="Quality"
          options={qualities}
          value={quality ?? 'low'}
          onChange={({ target }) => setQuality(target.value as RenditionName)}
        />
      )}
      <Answered query={query}>
        {({ title, extent }) => (
          <>
            <p>
              {title} takes{' '}
              <strong>{formatBytes(missing.reduce((sum, { bytes }) => sum + bytes, 0))}</strong>.
              {items.every(({ id }) => id.startsWith('certificate/')) &&
                " The first time, the portal's own pages take up to 3 MB more."}
            </p>
            {extent && (
              <p>
                That is {extent}. Each of the others follows once you have unlocked it. A quiz needs
                a connection.
              </p>
            )}
          </>
        )}
      </Answered>
      {failure && <Notice tone="error">{failure}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          type="primary"
          disabled={!plan}
          onClick={() =>
            plan &&
            void offline
              ?.save(plan, encodeCall(call, input))
              .then(onClose, ({ message }: Error) => setFailure(message))
          }
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
