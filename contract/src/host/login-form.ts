// A login that is sent before any script has run is an ordinary form post. The server answers with
// a redirect, and leaves the outcome in a cookie for the shell.

/** Where the form is posted, with `username` and `password`, and the login page's own query. */
export const loginFormPath = '/api/login/form/';

/** Why such a login failed: the `problem` in the address of the login page that follows. */
export type LoginFormProblem =
  | 'credentials'
  | 'authenticator'
  | 'too-many'
  | 'suspended'
  | 'resend';

/** The cookie's value, as JSON: the new login's token, or else the address to fill in again. */
export interface LoginFormOutcome {
  token?: string;
  username?: string;
}

/** The prefix stops a sibling host from setting the cookie, but needs HTTPS. */
export const getLoginFormCookie = (isHttps: boolean): string =>
  `${isHttps ? '__Host-' : ''}vp_login_form`;
