import { useActionState, useEffect, type ReactNode } from 'react';
import { sendRequest } from '../api/request';
import controls from '../controls.module.css';
import { logIn } from '../login/login-actions';
import { useLoginStore } from '../login/login-store';
import styles from './Rescue.module.css';

async function submit(
  _previousState: unknown,
  form: FormData,
): Promise<{ email: string; failure: string }> {
  const email = form.get('username') as string;
  try {
    const response = await sendRequest(
      { method: 'POST', url: '/api/login/user_login/', body: form },
      null,
    );
    await logIn((response as { id_token: string }).id_token);
    const isAdmin = useLoginStore.getState().holder?.audience === 'admin';
    return { email, failure: isAdmin ? '' : 'Only an admin can roll back.' };
  } catch (error) {
    return { email, failure: (error as Error).message };
  }
}

// Single sign-on ends on a module's page. If that page is broken, its cookie can be redeemed here.
async function finishSingleSignOn(): Promise<void> {
  const [login] = (await sendRequest({ method: 'GET', url: '/api/login/userinfo' }, null)) as {
    token: string;
  }[];
  if (login) await logIn(login.token);
}

export function RescueLogin(): ReactNode {
  const [{ email, failure }, action, busy] = useActionState(submit, { email: '', failure: '' });
  useEffect(() => {
    finishSingleSignOn().catch(() => undefined);
  }, []);

  return (
    <form className={styles.panel} action={action} aria-label="Admin login">
      <label>
        Email
        <input name="username" type="email" autoComplete="username" defaultValue={email} required />
      </label>
      <label>
        Password
        <input name="password" type="password" autoComplete="current-password" required />
      </label>
      <label>
        Authenticator or recovery code, if you have set up an app
        <input name="authenticator_code" autoComplete="one-time-code" autoCapitalize="none" />
      </label>
      {failure && <p role="alert">{failure}</p>}
      <button className={controls.primary} disabled={busy}>
        Login as Admin
      </button>
      <a href="/api/login/loginpage">Use single sign-on</a>
    </form>
  );
}
