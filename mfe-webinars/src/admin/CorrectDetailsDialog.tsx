import { dayjs } from '@vetportal/contract/dayjs';
import { correctWebinar, type AdminWebinar } from '@vetportal/contract/webinars-admin';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useEditForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { describeCorrectable } from '../form/describe-webinar';
import { ScheduleFields, TitleAndLinkFields } from '../form/ScheduleFields';
import { SpeakerFields } from '../form/SpeakerFields';
import { toCorrectableValues } from '../form/values';
import { CorrectionNotice } from './CorrectionNotice';
import { useCorrectWebinar } from './api';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

export function CorrectDetailsDialog({ webinar, onClose }: Props): ReactNode {
  const correct = useCorrectWebinar();
  const { webinar_id } = webinar;
  const form = useEditForm({
    schema: correctWebinar.body,
    saved: webinar,
    toValues: (saved) => ({ webinar_id, ...toCorrectableValues(saved) }),
    describe: describeCorrectable,
    sharesRevision: true,
    async onSubmit(details, { revision }) {
      await correct.mutateAsync({ body: { ...details, revision } });
      onClose();
    },
  });

  return (
    <Dialog title="Correct details" width={720} fullOnPhone onClose={onClose}>
      <Form form={form}>
        <TitleAndLinkFields />
        <ScheduleFields now={dayjs(webinar.server_time).toDate()} />
        <SpeakerFields />
        <CorrectionNotice webinar={webinar} values={form.values} />
        <SubmitOrCancel onCancel={onClose} disabled={!form.dirty}>
          Save
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
