import { useLogin } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { Notice, Page } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Profile.module.css';
import { YourData } from './YourData';

/** Lets someone who abandons sign-up delete their account without first accepting the terms. */
export default function UnfinishedAccountPage(): ReactNode {
  return (
    <div className={styles.column}>
      <Page title="Profile" lead={useLogin().account?.email}>
        <Notice>
          You have no profile yet. <Link to="/createProfile">Finish signing up</Link>
        </Notice>
        <YourData />
      </Page>
    </div>
  );
}
