import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useChoices, useOrganisation, useTerms } from './api';
import { AuthenticatorPolicyPanel } from './AuthenticatorPolicyPanel';
import { ChoiceListPanel } from './ChoiceListPanel';
import { OrganisationForm } from './OrganisationForm';
import { PublicPagesChoice } from './PublicPagesChoice';
import styles from './Settings.module.css';
import { TermsForm } from './TermsForm';

export default function SettingsTab(): ReactNode {
  const organisation = useOrganisation();
  const terms = useTerms();
  const choices = useChoices();
  const skeleton = <RowSkeletons count={3} />;
  return (
    <div className={styles.columns}>
      <div>
        <Panel title="Organisation">
          <Answered query={organisation} skeleton={skeleton}>
            {(saved) => <OrganisationForm saved={saved} />}
          </Answered>
        </Panel>
        <Panel title="Privacy terms">
          <Answered query={terms} skeleton={skeleton}>
            {(current) => <TermsForm current={current} />}
          </Answered>
        </Panel>
      </div>
      <div>
        <Panel title="Public pages">
          <Answered query={organisation} skeleton={<RowSkeletons count={1} />}>
            {(saved) => <PublicPagesChoice isOn={saved.public_pages} />}
          </Answered>
        </Panel>
        <AuthenticatorPolicyPanel />
        <Answered query={choices} skeleton={skeleton}>
          {(lists) => lists.map((each) => <ChoiceListPanel key={each.list} {...each} />)}
        </Answered>
      </div>
    </div>
  );
}
