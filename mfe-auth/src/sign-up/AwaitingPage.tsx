import { readProfile } from '@vetportal/contract/accounts';
import { useAnswer } from '@vetportal/module-kit';
import { Answered, LinkButton, Page, Panel } from '@vetportal/shared-ui/page';
import { MailCheck, UserPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { DestinationNotice } from './DestinationNotice';
import styles from './SignUp.module.css';

/** The home page of an unapproved vet. The shell detects an approval by itself. */
export default function AwaitingPage(): ReactNode {
  const profile = useAnswer(readProfile, undefined, { refetchInterval: 15_000 });
  return (
    <Page width="narrow">
      <DestinationNotice>
        The link that you followed will open once you are approved.
      </DestinationNotice>
      <Answered query={profile}>
        {({ email, rejection }) => (
          <Panel>
            {rejection ? <Rejected reason={rejection.reason} /> : <Pending email={email} />}
          </Panel>
        )}
      </Answered>
    </Page>
  );
}

function Pending({ email }: { email: string }): ReactNode {
  return (
    <div className={styles.status}>
      <span className={styles.badge}>
        <MailCheck size={30} />
      </span>
      <h1>Registration completed successfully</h1>
      <p>An Email approval will be sent to you in a few days</p>
      <p>
        We will write to {email}. Courses and webinars open here as soon as an admin approves your
        profile.
      </p>
      <LinkButton to="/profile">Review your profile</LinkButton>
    </div>
  );
}

function Rejected({ reason }: { reason: string }): ReactNode {
  return (
    <div className={styles.status}>
      <span className={styles.badge} data-rejected>
        <UserPen size={30} />
      </span>
      <h1>Your registration was not approved</h1>
      <p>An admin has rejected your profile as it stands. You can correct it and ask again.</p>
      {reason && (
        <blockquote>
          <strong>Reason:</strong> {reason}
        </blockquote>
      )}
      <LinkButton to="/profile" type="primary">
        Correct your profile
      </LinkButton>
    </div>
  );
}
