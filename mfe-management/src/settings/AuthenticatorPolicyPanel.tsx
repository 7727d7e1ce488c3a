import { readAuthenticatorPolicy, setAuthenticatorPolicy } from '@vetportal/contract/authenticator';
import type { ResponseOf } from '@vetportal/contract/call';
import { useAction, useAnswer } from '@vetportal/module-kit';
import { withServerMessage } from '@vetportal/shared-ui/action';
import { Button } from '@vetportal/shared-ui/button';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { RowSkeletons } from '@vetportal/shared-ui/list';
import { Answered, LinkButton, Panel } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';

type Policy = ResponseOf<typeof readAuthenticatorPolicy>;

export function AuthenticatorPolicyPanel(): ReactNode {
  const policy = useAnswer(readAuthenticatorPolicy);
  return (
    <Panel title="Authenticator app">
      <Answered query={policy} skeleton={<RowSkeletons count={1} />}>
        {(saved) => <PolicyChoice policy={saved} />}
      </Answered>
    </Panel>
  );
}

function PolicyChoice({ policy }: { policy: Policy }): ReactNode {
  const { required, single_sign_on, caller_has_app, admins_without_app } = policy;
  const save = useAction(setAuthenticatorPolicy, withServerMessage);
  const [wanted, setWanted] = useState<boolean>();
  if (single_sign_on)
    return <p>Admins log in by single sign-on, so require a second factor there.</p>;

  return (
    <>
      <p>
        {required
          ? 'Every admin and speaker must log in with a code from an authenticator app.'
          : 'Each admin and speaker chooses whether to log in with a code from an authenticator app.'}{' '}
        {admins_without_app > 0
          ? `There is none yet for ${pluralize(admins_without_app, 'account')}.`
          : 'All of them have one.'}
      </p>
      <div>
        {required || caller_has_app ? (
          <Button onClick={() => setWanted(!required)}>
            {required ? 'Stop requiring it' : 'Require it of all admins'}
          </Button>
        ) : (
          <LinkButton to="/authenticator">Set up yours to require it</LinkButton>
        )}
      </div>
      {wanted !== undefined && (
        <Confirm
          question={
            wanted ? 'Require an authenticator app?' : 'Stop requiring an authenticator app?'
          }
          onYes={() => save.mutateAsync({ body: { required: wanted } })}
          onClose={() => setWanted(undefined)}
        >
          <p>
            {wanted
              ? 'From now on, an admin or speaker without one can do nothing but set it up, even if they are logged in.'
              : 'Those who have one keep it, and the others need only their password.'}
          </p>
        </Confirm>
      )}
    </>
  );
}
