import { saveProfile } from '@vetportal/contract/accounts';
import { useHost } from '@vetportal/module-kit';
import { CheckboxField, Form, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import { Page } from '@vetportal/shared-ui/page';
import { UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import { useEffect, useState, type ReactNode } from 'react';
import { CompleteProfile } from '../new-members/CompleteProfile';
import { DestinationNotice } from '../sign-up/DestinationNotice';
import { Steps } from '../sign-up/Steps';
import { readProfileDraft, writeProfileDraft } from './profile-draft';
import { createEmptyProfile, toSaveProfileInput } from './profile-values';
import styles from './Profile.module.css';
import { ProfileFields } from './ProfileFields';
import { TermsLink } from './TermsLink';

export default function CreateProfilePage(): ReactNode {
  const { account } = useHost().login;
  // Only an imported member has a name before they have sent a profile.
  const [isImported] = useState(Boolean(account?.name));
  return isImported ? <CompleteProfile /> : <CreateProfile />;
}

/** The last step of sign-up. */
function CreateProfile(): ReactNode {
  const { login, refreshLogin } = useHost();
  const save = useUploadAction(saveProfile, { inlineFailure: true });
  const [ownerId] = useState(login.account?.id);
  const [initialValues] = useState(() => ({
    ...createEmptyProfile(login.country),
    accepted: false,
    ...readProfileDraft(ownerId),
  }));

  const form = useForm({
    schema: saveProfile.body,
    initialValues,
    async onSubmit(profile, { values }) {
      await save.mutateAsync(toSaveProfileInput(profile, values.business_card_url));
      writeProfileDraft(ownerId, null);
      await refreshLogin();
    },
  });

  // The page can briefly stay mounted after logout, and must not write the cleared draft again.
  const isOwner = login.account?.id === ownerId;
  useEffect(() => {
    if (isOwner) writeProfileDraft(ownerId, { ...form.values, business_card_url: null });
  }, [ownerId, isOwner, form.values]);

  return (
    <div className={styles.column}>
      <Page title="Sign Up" lead="Tell us about your work, so that an admin can approve you.">
        <Steps current="Profile" />
        <DestinationNotice>
          The link that you followed will open once you are approved.
        </DestinationNotice>
        <Form form={form} label="Profile">
          <ProfileFields />
          <CheckboxField name="accepted" label="Accept">
            Accept the <TermsLink />
          </CheckboxField>
          <UploadProgress upload={save} />
          <div className={styles.submit}>
            <SubmitButton disabled={!form.values.accepted}>Submit</SubmitButton>
          </div>
        </Form>
      </Page>
    </div>
  );
}
