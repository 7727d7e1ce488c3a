import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { setAttendanceRule } from '@vetportal/contract/webinars-attendance';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useEditForm } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { describeRule, describeTime } from '../form/describe-webinar';
import { useSetAttendanceRule } from './api';
import { RuleFields } from './RuleFields';

interface Props {
  webinar: AdminWebinar;
  started: boolean;
  onClose: () => void;
}

export function RuleDialog({ webinar, started, onClose }: Props): ReactNode {
  const setRule = useSetAttendanceRule();
  const form = useEditForm({
    schema: setAttendanceRule.body,
    saved: webinar,
    toValues: ({ webinar_id, attendance_by, attendance_share, evaluation_required }) => ({
      webinar_id,
      attendance_by,
      attendance_share: String(attendance_share),
      evaluation_required,
    }),
    describe: (saved) => ({ ...describeRule(saved), ...describeTime(saved) }),
    sharesRevision: true,
    async onSubmit(rule, { revision }) {
      await setRule.mutateAsync({ body: { ...rule, revision } });
      onClose();
    },
  });
  return (
    <Dialog title="Who counts as attending" onClose={onClose}>
      <Form form={form}>
        <RuleFields started={started} />
        {webinar.report_confirmed && (
          <Notice tone="warning">Certificates will be issued or withdrawn to match.</Notice>
        )}
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
