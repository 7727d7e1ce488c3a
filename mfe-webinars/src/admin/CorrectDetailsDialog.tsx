import { correctWebinar, type AdminWebinar } from '@vetportal/contract/webinars-admin';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useForm } from '@vetportal/shared-ui/form';
import { counted } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { ScheduleFields, TitleAndLinkFields } from '../form/ScheduleFields';
import { SpeakerFields } from '../form/SpeakerFields';
import { correctableValues } from '../form/values';
import { useCorrectWebinar } from './api';

interface Props {
  webinar: AdminWebinar;
  onClose: () => void;
}

const timeFields = ['webinar_date', 'webinar_start_time', 'webinar_end_time'] as const;

export function CorrectDetailsDialog({ webinar, onClose }: Props): ReactNode {
  const correct = useCorrectWebinar();
  const [saved] = useState({ webinar_id: webinar.webinar_id, ...correctableValues(webinar) });
  const form = useForm({
    schema: correctWebinar.body,
    initialValues: saved,
    async onSubmit(body) {
      await correct.mutateAsync({ body });
      onClose();
    },
  });
  const moved = timeFields.some((name) => form.values[name] !== saved[name]);

  return (
    <Dialog title="Correct details" width={720} fullOnPhone onClose={onClose}>
      <Form form={form}>
        <TitleAndLinkFields />
        <ScheduleFields now={new Date(webinar.server_time)} />
        <SpeakerFields />
        {moved && webinar.enrolled_count > 0 && (
          <Notice tone="warning">
            {counted(webinar.enrolled_count, 'enrolled vet')} will be told the new time, and their
            calendars updated.
          </Notice>
        )}
        <SubmitOrCancel onCancel={onClose} disabled={!form.dirty}>
          Save
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
