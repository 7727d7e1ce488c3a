import { describeSendingTime } from '@vetportal/contract/bulk-mail';
import type { LearnerFilters } from '@vetportal/contract/learners';
import { previewReminders, remindLearners } from '@vetportal/contract/reminders';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Dialog, DialogActions, DialogCloseButton } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Answered, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';

interface Props {
  filters: LearnerFilters;
  isFiltered: boolean;
  onClose: () => void;
}

export default function RemindDialog({ filters, isFiltered, onClose }: Props): ReactNode {
  const preview = useAnswer(previewReminders, { body: filters });
  const remind = useAction(remindLearners, withServerMessage);
  const among = isFiltered ? ' among those who match your search and filters' : '';

  return (
    <Dialog title="Remind those who have not finished" onClose={onClose}>
      <Answered query={preview}>
        {({ recipients, estimate, already_reminded, unreachable }) => (
          <>
            {recipients === 0 ? (
              <p>No one is left to remind{among}.</p>
            ) : (
              <p>
                <strong>{pluralize(recipients, 'vet')}</strong>
                {among} will get a mail with their progress and a link to the course. They cannot be
                reminded of this course again. {describeSendingTime(estimate)}
              </p>
            )}
            {already_reminded > 0 && (
              <p>
                {pluralize(already_reminded, 'vet has', 'vets have')} had the reminder, or will when
                its turn comes.
              </p>
            )}
            {unreachable > 0 && (
              <p>
                {pluralize(unreachable, 'vet')} cannot be written to: unsubscribed, suspended or not
                yet activated.
              </p>
            )}
            {remind.error && <Notice tone="error">{remind.error.message}</Notice>}
            <DialogActions>
              <DialogCloseButton>{recipients > 0 ? 'Cancel' : 'Close'}</DialogCloseButton>
              {recipients > 0 && (
                <Button
                  type="primary"
                  loading={remind.isPending}
                  onClick={() =>
                    remind.mutate({ body: { ...filters, recipients } }, { onSuccess: onClose })
                  }
                >
                  Remind {pluralize(recipients, 'vet')}
                </Button>
              )}
            </DialogActions>
          </>
        )}
      </Answered>
    </Dialog>
  );
}
