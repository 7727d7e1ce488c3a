import { announcementSchema, type Announcement } from '@vetportal/contract/announcements';
import { maxLength } from '@vetportal/contract/limits';
import { useLeaveGuard, useLogin } from '@vetportal/module-kit';
import type { AnnouncementDraft } from '@vetportal/shared-ui/announcement';
import { Dialog, DialogActions, DialogCloseButton } from '@vetportal/shared-ui/dialog';
import {
  CheckboxGroupField,
  Form,
  SubmitButton,
  TextAreaField,
  TextField,
  useForm,
} from '@vetportal/shared-ui/form';
import { discardChangesPrompt, leavesView } from '@vetportal/shared-ui/navigation';
import { useState, type ReactNode } from 'react';
import { AnnouncementPreview } from './AnnouncementPreview';
import { AudienceField } from './AudienceField';

// The call reads no country as all of them when there is a course. A form should not guess.
const formSchema = announcementSchema.test(
  'countries',
  ({ countries }, { createError }) =>
    countries.length > 0 ||
    createError({ path: 'countries', message: 'Choose at least one country' }),
);

interface Props {
  draft?: AnnouncementDraft;
  onClose: () => void;
}

export function AnnouncementDialog({ draft, onClose }: Props): ReactNode {
  const { adminCountries = [] } = useLogin();
  const [previewed, setPreviewed] = useState<Announcement>();
  const form = useForm({
    schema: formSchema,
    initialValues: {
      subject: '',
      text: '',
      link: '',
      countries: adminCountries.length === 1 ? [...adminCountries] : [],
      unfinished_course_id: '',
      ...draft,
    },
    onSubmit: (announcement) => Promise.resolve(setPreviewed(announcement)),
  });
  const allowLeaving = useLeaveGuard(form.dirty, discardChangesPrompt, leavesView);

  function close(): void {
    allowLeaving();
    onClose();
  }

  return (
    <Dialog
      title={previewed ? 'Preview' : 'New announcement'}
      width={680}
      fullOnPhone
      onClose={close}
    >
      {/* The form stays mounted, so that closing the preview also asks before discarding it. */}
      <div hidden={Boolean(previewed)}>
        <Form form={form} label="Announcement">
          <CheckboxGroupField name="countries" label="Countries" options={adminCountries} />
          <AudienceField />
          <TextField name="subject" label="Subject" maxLength={maxLength.announcementSubject} />
          <TextAreaField
            name="text"
            label="Message"
            rows={7}
            hint="Plain text. Leave an empty line between paragraphs."
            maxLength={maxLength.announcement}
          />
          <TextField
            name="link"
            label="Link"
            type="url"
            optional
            hint="It becomes a button under the message."
            maxLength={maxLength.url}
          />
          <DialogActions>
            <DialogCloseButton>Cancel</DialogCloseButton>
            <SubmitButton>Preview</SubmitButton>
          </DialogActions>
        </Form>
      </div>
      {previewed && (
        <AnnouncementPreview
          announcement={previewed}
          onEdit={() => setPreviewed(undefined)}
          onSent={close}
        />
      )}
    </Dialog>
  );
}
