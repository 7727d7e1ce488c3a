import type { Profile } from '@vetportal/contract/accounts';
import { Button } from '@vetportal/shared-ui/button';
import { Panel } from '@vetportal/shared-ui/page';
import { Fragment, type ReactNode } from 'react';
import { useDetailInputs } from '../profile/ProfileFields';
import styles from './MemberDetails.module.css';

export function KnownDetails(props: { profile: Profile; onCorrect: () => void }): ReactNode {
  const { profile, onCorrect } = props;
  const inIndia = profile.country === 'India' ? [profile.clinic_state, profile.clinic_pincode] : [];
  const workplace = [profile.clinic_name, profile.clinic_address, profile.clinic_city, ...inIndia];
  const details = Object.entries({
    Name: profile.full_name,
    Country: profile.country,
    'Phone number': profile.phone_number && `${profile.countryCode} ${profile.phone_number}`,
    Occupation: profile.occupation,
    'Registration number': profile.registration_number,
    'Date of birth': profile.dob,
    Workplace: workplace.filter(Boolean).join(', '),
  }).filter(([, value]) => value);

  return (
    <Panel title="From your association" actions={<Button onClick={onCorrect}>Correct</Button>}>
      <dl className={styles.details}>
        {details.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

const onlyInIndia = ['clinic_state', 'clinic_pincode'];

export function MissingDetails({ profile }: { profile: Profile }): ReactNode {
  const inputs = useDetailInputs();
  const missing = (Object.keys(inputs) as (keyof typeof inputs)[]).filter(
    (name) => !profile[name] && (profile.country === 'India' || !onlyInIndia.includes(name)),
  );
  if (missing.length === 0) return null;
  return (
    <Panel title="What is missing">
      {missing.map((name) => (
        <Fragment key={name}>{inputs[name]}</Fragment>
      ))}
    </Panel>
  );
}
