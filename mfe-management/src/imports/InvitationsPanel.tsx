import { describeSendingTime } from '@vetportal/contract/bulk-mail';
import {
  invitationLifetimeDays,
  inviteMembers,
  listInvitationStatus,
  reminderAfterDays,
  type InvitationStatus,
} from '@vetportal/contract/member-invitations';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Answered, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Imports.module.css';

const memberships = [
  ['not_invited', 'Not invited'],
  ['invited', 'Invited'],
  ['joined', 'Joined'],
] as const;

export function InvitationsPanel(): ReactNode {
  const [isSending, setIsSending] = useState(false);
  const refetchInterval = isSending ? 5000 : undefined;
  const query = useAnswer(listInvitationStatus, undefined, { refetchInterval });
  const hasWaiting = query.data?.some(({ waiting }) => waiting > 0) ?? false;
  if (hasWaiting !== isSending) setIsSending(hasWaiting);

  return (
    <Panel title="Invitations">
      <p className={styles.quiet}>
        Imported members get no mail until you invite them. The invitation asks them to set a
        password, accept the terms and fill in what is missing. You can remind them after{' '}
        {reminderAfterDays} days.
      </p>
      <Answered query={query}>
        {(all) => {
          const shown = all.filter((each) => memberships.some(([name]) => each[name] > 0));
          if (shown.length === 0) return <p>No members have been imported yet.</p>;
          return shown.map((status) => <CountryInvitations key={status.country} status={status} />);
        }}
      </Answered>
    </Panel>
  );
}

function CountryInvitations({ status }: { status: InvitationStatus }): ReactNode {
  const { country, waiting, invite, remind } = status;
  const [action, setAction] = useState<'invite' | 'remind'>();
  const send = useAction(inviteMembers, withServerMessage);
  const offer = status[action ?? 'invite'];
  const { recipients } = offer;

  return (
    <section className={styles.country} aria-label={`Members in ${country}`}>
      <h3>{country}</h3>
      <ul>
        {memberships.map(([name, label]) => (
          <li key={name}>
            <Link to={`/management?tab=vets&membership=${name}&country=${country}`}>
              <strong>{status[name].toLocaleString('en')}</strong> {label}
            </Link>
          </li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Button
          type="primary"
          disabled={invite.recipients === 0}
          onClick={() => setAction('invite')}
        >
          Invite {invite.recipients > 0 && pluralize(invite.recipients, 'member')}
        </Button>
        <Button disabled={remind.recipients === 0} onClick={() => setAction('remind')}>
          Remind {remind.recipients > 0 && pluralize(remind.recipients, 'member')}
        </Button>
      </div>
      {waiting > 0 && (
        <p className={styles.quiet}>
          {pluralize(waiting, 'message is', 'messages are')} waiting to be sent. The Announcements
          tab shows the progress, and can stop it.
        </p>
      )}
      {action && (
        <Confirm
          question={`Do you want to ${action} ${pluralize(recipients, 'member')} in ${country}?`}
          onYes={() =>
            send.mutateAsync({ body: { country, recipients, remind: action === 'remind' } })
          }
          onClose={() => setAction(undefined)}
        >
          {describeSendingTime(offer.estimate)} Each link works for {invitationLifetimeDays} days
          from when its message is sent.
        </Confirm>
      )}
    </section>
  );
}
