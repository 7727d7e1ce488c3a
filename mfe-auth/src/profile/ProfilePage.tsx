import { readProfile, saveProfile, type Profile } from '@vetportal/contract/accounts';
import { useAnswer, useHost, useLeaveGuard } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { unsavedChangesPrompt } from '@vetportal/shared-ui/navigation';
import { Form, SubmitButton, useEditForm } from '@vetportal/shared-ui/form';
import { RenewalDateField } from '@vetportal/shared-ui/licence';
import { Answered, Notice, Page } from '@vetportal/shared-ui/page';
import { UploadProgress, useUploadAction } from '@vetportal/shared-ui/upload';
import type { ReactNode } from 'react';
import {
  describeProfile,
  toSaveProfileInput,
  listRequestedChanges,
  toProfileValues,
} from './profile-values';
import { MailChoice } from './MailChoice';
import styles from './Profile.module.css';
import { ProfileChangedNotice } from './ProfileChangedNotice';
import { ProfileFields } from './ProfileFields';
import { TermsLink } from './TermsLink';
import { YourData } from './YourData';

export default function ProfilePage(): ReactNode {
  const profile = useAnswer(readProfile);
  const { account, audience } = useHost().login;
  return (
    <div className={styles.column}>
      <Page
        title="Profile"
        lead={
          <span className={styles.address}>
            {account?.email} · <Link to="/changeEmail">Change email</Link>
          </span>
        }
      >
        <Answered query={profile}>
          {(saved) => (
            <>
              <AccountStatusNotice profile={saved} />
              <ProfileEditor profile={saved} />
              {audience === 'vet' && <MailChoice />}
              <YourData consent={saved.consent} />
            </>
          )}
        </Answered>
      </Page>
    </div>
  );
}

function AccountStatusNotice({ profile }: { profile: Profile }): ReactNode {
  const { rejection, requested_change: requestedChange } = profile;
  if (rejection) {
    return (
      <Notice tone="warning">
        Your registration was not approved. Correct your profile, and ask again.
        {rejection.reason && <p>Reason: {rejection.reason}</p>}
      </Notice>
    );
  }
  if (!requestedChange) return null;
  return (
    <Notice>
      <strong>Waiting for an admin to confirm</strong>
      <ul className={styles.changes}>
        {listRequestedChanges(profile).map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      To withdraw this, put back what you had and save.
    </Notice>
  );
}

function ProfileEditor({ profile }: { profile: Profile }): ReactNode {
  const { login, navigate, refreshLogin } = useHost();
  const save = useUploadAction(saveProfile, {
    inlineFailure: true,
    seconds: 5,
    success({ requested_change }) {
      if (profile.rejection) return 'Your profile has been sent for approval';
      return requested_change
        ? 'Profile saved. An admin will confirm the change.'
        : 'Profile saved';
    },
  });

  const form = useEditForm({
    schema: saveProfile.body,
    saved: profile,
    toValues: toProfileValues,
    describe: describeProfile,
    async onSubmit(cleaned, { values, revision }): Promise<void> {
      await save.mutateAsync(
        toSaveProfileInput({ ...cleaned, revision }, values.business_card_url),
      );
      await refreshLogin();
      if (profile.rejection) {
        allowLeaving();
        navigate('/');
      }
    },
  });
  const allowLeaving = useLeaveGuard(form.dirty, unsavedChangesPrompt);
  // `Form`'s own notice of these changes is worded for admins, so a vet gets a different one.
  const { changesByOthers, ...fields } = form;

  return (
    <Form form={fields} label="Profile">
      {changesByOthers && <ProfileChangedNotice changes={changesByOthers} />}
      <ProfileFields
        businessCardUrl={profile.sas_business_card_path}
        extraField={<RenewalDateField optional />}
      />
      <p className={styles.aside}>
        {login.audience === 'vet' &&
          'A new name, registration number or country takes effect when an admin confirms it. With a new country, so do the phone number and the workplace. '}
        By saving you accept the current <TermsLink />.
      </p>
      <UploadProgress upload={save} />
      <div className={styles.submit}>
        <SubmitButton>{profile.rejection ? 'Save and ask again' : 'Save'}</SubmitButton>
      </div>
    </Form>
  );
}
