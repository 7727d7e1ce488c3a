import { listReleaseTokens } from '@vetportal/contract/releases';
import { useAnswer } from '@vetportal/module-kit';
import { Answered, Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './Admins.module.css';

/** Lists the release tokens that are revoked when these master admins are removed or demoted. */
export function TokensToRevoke({ emails }: { emails: string[] }): ReactNode {
  const query = useAnswer(listReleaseTokens);
  return (
    <Answered query={query} failureTitle="Their release tokens could not be listed">
      {(all) => {
        const tokens = all.filter(({ created_by }) => emails.includes(created_by));
        if (tokens.length === 0) return null;
        return (
          <Notice tone="warning">
            The release tokens that they made are revoked too. These teams will need new ones:
            <ul className={styles.list}>
              {tokens.map(({ id, module, label }) => (
                <li key={id}>
                  {module}: {label}
                </li>
              ))}
            </ul>
          </Notice>
        );
      }}
    </Answered>
  );
}
