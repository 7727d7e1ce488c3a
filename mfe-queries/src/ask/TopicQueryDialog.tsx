import { askAboutArticle, askAboutCourse, askAboutWebinar } from '@vetportal/contract/queries';
import type { askQuery, SlotParams } from '@vetportal/contract/slots';
import { useAction } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useForm } from '@vetportal/shared-ui/form';
import type { ReactNode } from 'react';
import { noPhotos, PhotoFields, toPhotoFiles } from './PhotoFields';
import { QueryTextField } from './QueryTextField';
import { toQueueing } from './queueing';

const optionsByKind = {
  course: { call: askAboutCourse, success: 'Query Added', seconds: 2 },
  article: { call: askAboutArticle, success: 'Query Added', seconds: 2 },
  webinar: { call: askAboutWebinar, success: 'Query posted successfully', seconds: 3 },
};

/** Submits a query about a course, article or webinar, shows a success alert, and closes. */
export default function TopicQueryDialog({
  about,
  title,
  onClose,
}: SlotParams<typeof askQuery>): ReactNode {
  const { call, ...alert } = optionsByKind[about.kind];
  const ask = useAction(call, {
    ...alert,
    inlineFailure: true,
    invalidates: [],
    queue: toQueueing,
  });
  const form = useForm({
    schema: call.body,
    initialValues: { module_id: about.id, query_text: '', ...noPhotos },
    async onSubmit(body, { values }) {
      await ask.mutateAsync({ body, files: toPhotoFiles(values) });
      onClose();
    },
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form}>
        <p>
          About <strong>{about.title}</strong>
        </p>
        <QueryTextField />
        <PhotoFields />

        <SubmitOrCancel onCancel={onClose}>Submit</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
