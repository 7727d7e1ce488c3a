import { readProfile, saveProfile, type Profile } from '@vetportal/contract/accounts';
import { useAnswer, useHost } from '@vetportal/module-kit';
import { CheckboxField, Form, SubmitButton, useEditForm } from '@vetportal/shared-ui/form';
import { Answered, Page } from '@vetportal/shared-ui/page';
import { UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import { useState, type ReactNode } from 'react';
import { describeProfile, toProfileValues, toSaveProfileInput } from '../profile/profile-values';
import styles from '../profile/Profile.module.css';
import { ProfileChangedNotice } from '../profile/ProfileChangedNotice';
import { ProfileFields } from '../profile/ProfileFields';
import { TermsLink } from '../profile/TermsLink';
import { DestinationNotice } from '../sign-up/DestinationNotice';
import { KnownDetails, MissingDetails } from './MemberDetails';

/** An imported member's last step: the terms, and the details that their association lacked. */
export function CompleteProfile(): ReactNode {
  const profile = useAnswer(readProfile);
  return (
    <div className={styles.column}>
      <Page title="Welcome" lead="You are already approved. Check your details, and you are in.">
        <DestinationNotice>The link that you followed will open after this step.</DestinationNotice>
        <Answered query={profile}>{(saved) => <CompletionForm profile={saved} />}</Answered>
      </Page>
    </div>
  );
}

function CompletionForm({ profile }: { profile: Profile }): ReactNode {
  const { refreshLogin } = useHost();
  const [isCorrecting, setIsCorrecting] = useState(false);
  const save = useUploadAction(saveProfile, {
    inlineFailure: true,
    invalidates: [],
    seconds: 5,
    success: ({ requested_change }) =>
      requested_change ? 'You are in. An admin will confirm what you changed.' : 'You are in.',
  });
  const { changesByOthers, ...form } = useEditForm({
    schema: saveProfile.body,
    saved: profile,
    toValues: (saved) => ({ ...toProfileValues(saved), accepted: false }),
    describe: describeProfile,
    async onSubmit(cleaned, { values, revision }) {
      await save.mutateAsync(
        toSaveProfileInput({ ...cleaned, revision }, values.business_card_url),
      );
      await refreshLogin();
    },
  });
  // A detail that is only shown may break a rule too, such as a state after a change of country.
  const hasHiddenError = Object.entries(profile).some(
    ([name, value]) => value && name in form.errors,
  );
  if (hasHiddenError && !isCorrecting) setIsCorrecting(true);

  return (
    <Form form={form} label="Profile">
      {changesByOthers && <ProfileChangedNotice changes={changesByOthers} />}
      {isCorrecting ? (
        <ProfileFields />
      ) : (
        <>
          <KnownDetails profile={profile} onCorrect={() => setIsCorrecting(true)} />
          <MissingDetails profile={profile} />
        </>
      )}
      <p className={styles.aside}>
        A registration number, name or country that you enter takes effect when an admin confirms
        it. You can start learning meanwhile.
      </p>
      <CheckboxField name="accepted" label="Accept">
        Accept the <TermsLink />
      </CheckboxField>
      <UploadProgress upload={save} />
      <div className={styles.submit}>
        <SubmitButton disabled={!form.values.accepted}>Start learning</SubmitButton>
      </div>
    </Form>
  );
}
