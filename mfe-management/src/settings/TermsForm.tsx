import { maxLength } from '@vetportal/contract/limits';
import { publishTerms, type Terms } from '@vetportal/contract/organisation';
import { useLeaveGuard } from '@vetportal/module-kit';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { DialogActions } from '@vetportal/shared-ui/dialog';
import { Form, SubmitButton, TextAreaField, useEditForm } from '@vetportal/shared-ui/form';
import { formatDate } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';
import { usePublishTerms } from './api';
import styles from './Settings.module.css';

export function TermsForm({ current }: { current: Terms }): ReactNode {
  const publish = usePublishTerms();
  const form = useEditForm({
    schema: publishTerms.body,
    saved: current,
    toValues: ({ text }) => ({ text }),
    describe: ({ text }) => ({ 'Text of the terms': text }),
    onSubmit: ({ text }, { revision }) => publish.mutateAsync({ body: { text, revision } }),
  });
  useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

  return (
    <Form form={form} label="Privacy terms">
      <p className={styles.lead}>
        {current.published_at
          ? `Version ${current.version}, published on ${formatDate(current.published_at)}.`
          : 'Version 1, the starting text. Add what the law in your countries asks for.'}{' '}
        Each change is a new version, and a vet&apos;s consent names the version they accepted.
      </p>
      <TextAreaField
        name="text"
        label="Text of the terms"
        hint="Plain text. Leave a blank line between paragraphs."
        rows={12}
        maxLength={maxLength.terms}
      />
      <DialogActions>
        <SubmitButton disabled={!form.dirty}>
          Publish version {(form.revision ?? current.version) + 1}
        </SubmitButton>
      </DialogActions>
    </Form>
  );
}
