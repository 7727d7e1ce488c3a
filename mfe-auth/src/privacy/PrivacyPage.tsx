import { readOrganisation, readTerms } from '@vetportal/contract/organisation';
import { useAnswer } from '@vetportal/module-kit';
import { formatDate } from '@vetportal/shared-ui/format';
import { Answered, Page, Panel } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Privacy.module.css';

export default function PrivacyPage(): ReactNode {
  const terms = useAnswer(readTerms);
  const organisation = useAnswer(readOrganisation).data;
  const { version, published_at } = terms.data ?? {};
  const versionParts = [
    `Version ${version}`,
    published_at && formatDate(published_at),
    organisation?.name,
  ];

  return (
    <Page
      width="reading"
      title="Data privacy terms"
      lead={version && versionParts.filter(Boolean).join(' · ')}
    >
      <Answered query={terms}>
        {({ text }) => (
          <Panel>
            {text.split(/\n\s*\n/).map((paragraph, index) => (
              <p key={index} className={styles.paragraph}>
                {paragraph}
              </p>
            ))}
          </Panel>
        )}
      </Answered>
      {organisation?.contact_address && (
        <p>
          Questions about your data? Write to{' '}
          <a href={`mailto:${organisation.contact_address}`}>{organisation.contact_address}</a>.
        </p>
      )}
    </Page>
  );
}
