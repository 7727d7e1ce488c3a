import type { askQuery, SlotParams } from '@vetportal/contract/slots';
import type { ReactNode } from 'react';
import { Dialog, DialogActions } from '../../primitives/dialog/Dialog';
import { LinkButton } from '../../primitives/page/LinkButton';

/** The stand-in for when the queries module in use does not fill `queries.ask`. */
export default function QueryLinkDialog({
  about,
  title,
  onClose,
}: SlotParams<typeof askQuery>): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        Ask on the query page, and mention <strong>{about.title}</strong>.
      </p>
      <DialogActions>
        <LinkButton type="primary" to="/postQuery">
          Go to the query page
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
}
