/**
 * Logs in with the email and password that `vetportal demo` has printed for `role`.
 * @param {string} url
 * @param {string} printed
 * @param {'Admin' | 'Philippines admin' | 'Speaker' | 'Vet'} role
 * @returns {Promise<{ email: string, password: string, token: string }>}
 */
export async function logInToDemo(url, printed, role) {
  const [, email, password] = new RegExp(`${role} +(\\S+@\\S+) +(\\S+)`).exec(printed) ?? [];
  if (!email || !password) throw new Error(`The demo printed no ${role} login.\n${printed}`);
  const body = new FormData();
  body.set('username', email);
  body.set('password', password);
  const response = await fetch(`${url}/api/login/user_login/`, { method: 'POST', body });
  if (!response.ok) throw new Error(`${email} could not log in: ${await response.text()}`);
  const { id_token: token } = /** @type {{ id_token: string }} */ (await response.json());
  return { email, password, token };
}
