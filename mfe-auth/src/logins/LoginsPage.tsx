import type { ResponseOf } from '@vetportal/contract/call';
import { endOwnLogin, endOwnLogins, listOwnLogins } from '@vetportal/contract/own-account';
import { useAction, useAnswer, useApi, useHost } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { formatDateTime } from '@vetportal/shared-ui/format';
import { Answered, Chip, Page, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Logins.module.css';

type Login = ResponseOf<typeof listOwnLogins>[number];

const withMessage = { success: ({ message }: { message: string }) => message };

export default function LoginsPage(): ReactNode {
  const api = useApi();
  const { login, logOut } = useHost();
  const logins = useAnswer(listOwnLogins);
  const endOthers = useAction(endOwnLogins, withMessage);
  const [isEndingAll, setIsEndingAll] = useState(false);
  const advice = login.singleSignOn ? 'end it' : 'end it and change your password';

  async function endAll(): Promise<void> {
    await api(endOwnLogins, { body: { keep_current: false } });
    await logOut('/login');
  }

  return (
    <Page
      width="narrow"
      title="Your logins"
      lead={`These browsers are logged in to your account. If you do not know one, ${advice}.`}
    >
      <Answered query={logins}>
        {(list) => (
          <Panel>
            <ul className={styles.list}>
              {list.map((each) => (
                <LoginRow key={each.login_id} login={each} />
              ))}
            </ul>
            <div className={styles.buttons}>
              {list.length > 1 && (
                <Button
                  loading={endOthers.isPending}
                  onClick={() => endOthers.mutate({ body: { keep_current: true } })}
                >
                  End all others
                </Button>
              )}
              <Button danger onClick={() => setIsEndingAll(true)}>
                Log out everywhere
              </Button>
            </div>
          </Panel>
        )}
      </Answered>
      {isEndingAll && (
        <Confirm
          question="Log out everywhere?"
          danger
          onYes={endAll}
          onClose={() => setIsEndingAll(false)}
        >
          <p>This ends every login, this one too.</p>
        </Confirm>
      )}
    </Page>
  );
}

function LoginRow({ login }: { login: Login }): ReactNode {
  const { login_id, device, started_at, last_used_at, is_current } = login;
  const { logOut } = useHost();
  const end = useAction(endOwnLogin, withMessage);
  return (
    <li>
      <div>
        <strong>{device}</strong> {is_current && <Chip tone="success">This login</Chip>}
        <p>Started {formatDateTime(started_at)}</p>
        <p>{is_current ? 'In use now' : `Last used about ${formatDateTime(last_used_at)}`}</p>
      </div>
      <Button
        aria-label={`End the login of ${device}, started ${formatDateTime(started_at)}`}
        loading={end.isPending}
        onClick={() => (is_current ? void logOut() : end.mutate({ body: { login_id } }))}
      >
        End
      </Button>
    </li>
  );
}
