import { askAboutArticle, askAboutCourse, askAboutWebinar } from '@vetportal/contract/queries';
import { useAction } from '@vetportal/module-kit';
import type { ReactNode } from 'react';
import { Dialog } from '../../primitives/dialog/Dialog';
import { SubmitOrCancel } from '../../primitives/form';
import { Form, useForm } from '../../primitives/form/Form';
import { QueryTextField } from './QueryTextField';

/** What a query is about. */
interface QueryTopic {
  kind: 'course' | 'article' | 'webinar';
  id: number;
  title: string;
}

const optionsByKind = {
  course: { call: askAboutCourse, success: 'Query Added', seconds: 2 },
  article: { call: askAboutArticle, success: 'Query Added', seconds: 2 },
  webinar: { call: askAboutWebinar, success: 'Query posted successfully', seconds: 3 },
};

interface Props {
  about: QueryTopic;
  title?: 'Add a new query' | 'Add New Query';
  onClose: () => void;
}

/** Submits a query about a course, article or webinar, shows a success alert, and closes. */
export function AskQueryDialog({ about, title = 'Add a new query', onClose }: Props): ReactNode {
  const { call, ...alert } = optionsByKind[about.kind];
  const ask = useAction(call, { ...alert, inlineFailure: true, invalidates: [] });
  const form = useForm({
    schema: call.body,
    initialValues: { module_id: about.id, query_text: '' },
    async onSubmit(body) {
      await ask.mutateAsync({ body });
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
        <SubmitOrCancel onCancel={onClose}>Submit</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
