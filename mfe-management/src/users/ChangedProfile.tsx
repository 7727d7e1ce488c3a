import type { UserProfile, UserRow } from '@vetportal/contract/management';
import { withoutSignature } from '@vetportal/shared-ui/signed-url';
import type { ReactNode } from 'react';
import { ChangesTable, getChangedDetails } from './ChangesTable';
import styles from './Users.module.css';
import { getDisplayName } from './UsersTable';

/** A user as the admin saw them: their row in a list, or their whole profile. */
export type UserSnapshot = UserRow & Partial<UserProfile>;

const getBusinessCardPath = ({ sas_business_card_path: url }: UserSnapshot) =>
  url && withoutSignature(url);

/** What has changed in a profile since the admin saw it. */
export function ChangedProfile({ seen, now }: { seen: UserSnapshot; now: UserProfile }): ReactNode {
  const title = `What has changed for ${getDisplayName(seen)}`;
  const hasChangedDetails = getChangedDetails(seen, now).length > 0;
  const hasChangedCard =
    getBusinessCardPath(seen) !== undefined &&
    getBusinessCardPath(seen) !== getBusinessCardPath(now);
  const card = now.sas_business_card_path;
  return (
    <div className={styles.changed}>
      <strong>{title}</strong>
      {hasChangedDetails && (
        <ChangesTable label={title} from={seen} to={now} headings={['You saw', 'Now']} />
      )}
      {hasChangedCard && <p>The business card {card ? 'is new.' : 'has been removed.'}</p>}
      {hasChangedCard && card && <img src={card} alt={`Business card of ${now.full_name}`} />}
      {!hasChangedDetails && !hasChangedCard && (
        <p>None of the details that you saw. Open their profile for the rest.</p>
      )}
    </div>
  );
}
