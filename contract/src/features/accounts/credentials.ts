import { object, ref, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { confirmation, flag, listOf, optionalText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { loginDetails } from './login-state';

// Signing up, logging in and passwords. The profile's calls are in profile.ts.

export const codeLifeMinutes = 10;
export const recoveryLinkLifeMinutes = 60;
export const resendAfterSeconds = 30;

export const emailAddress = () =>
  string()
    .trim()
    .lowercase()
    .max(maxLength.email, `Email can have at most ${maxLength.email} characters`)
    .email('Enter a valid email')
    .matches(/@.+\./, 'Enter a valid email')
    .required('Email is required');

const anyPassword = (min: number, tooShort: string) =>
  string()
    .min(min, tooShort)
    .max(maxLength.password, `Password can have at most ${maxLength.password} characters`)
    .required('Password is required');

const longPassword = () => anyPassword(9, 'Password should be of minimum 9 characters length');

export const newPassword = () =>
  longPassword().test(
    'mix',
    'Password must include at least one uppercase, one lowercase, one numeric and one special character [@$!%*#?&]',
    (password = '') => [/[A-Z]/, /[a-z]/, /\d/, /[@$!%*#?&]/].every((kind) => kind.test(password)),
  );

/** A "repeat password" field that must match `field`. Forms use it; the API never receives it. */
export const samePassword = (field: string) =>
  string()
    .oneOf([ref(field)], 'Passwords must match')
    .defined();

const otp = (max: number) =>
  string()
    .transform((typed: unknown) => (typeof typed === 'string' ? typed.replace(/\s/g, '') : typed))
    .matches(/^\d*$/, 'OTP should have digits only')
    .min(4, 'OTP should be of minimum 4 characters length')
    .max(max, `OTP can have at most ${max} digits`)
    .required('OTP is required');

const secret = () => string().trim().max(100).required();

const loginResult = object({
  id_token: text(),
  email: text(),
  user_status: text(),
  data: loginDetails.shape({ profile: text() }),
});

/** A successful login: the token and its account. */
export type LoginResult = InferType<typeof loginResult>;

const publicForm = { method: 'POST', audience: 'public', multipart: true } as const;

export const logIn = defineCall({
  ...publicForm,
  path: '/api/login/user_login/',
  kind: 'mutation',
  repeatable: true,
  summary: 'Log in with a password',
  body: object({ username: emailAddress(), password: anyPassword(8, 'Invalid password') }),
  answer: loginResult,
});

export const beginSignUp = defineCall({
  ...publicForm,
  path: '/api/login/verify_email/',
  kind: 'mutation',
  summary: 'Send a sign-up OTP. For a taken address the message has "Exists", and authId is null',
  body: object({ email: emailAddress(), password: newPassword() }),
  answer: object({ message: text(), authId: text().nullable() }),
});

export const finishSignUp = defineCall({
  ...publicForm,
  path: '/api/login/verify_email_otp/',
  kind: 'mutation',
  summary: 'Check the sign-up OTP, create the account and log it in',
  body: object({ otp: otp(8), authId: secret() }),
  answer: loginResult.shape({ message: text() }),
});

export const resendCode = defineCall({
  ...publicForm,
  path: '/api/login/resend_otp/',
  kind: 'mutation',
  summary: 'Send a new OTP in place of the last one',
  body: object({ authId: secret() }),
  answer: confirmation,
});

export const beginRecovery = defineCall({
  ...publicForm,
  path: '/api/login/forgot_password/',
  kind: 'mutation',
  summary:
    'Send an OTP or a link for a forgotten password. Known and unknown addresses are answered alike',
  body: object({ email: emailAddress() }),
  answer: object({ authId: text() }),
});

export const verifyRecoveryCode = defineCall({
  ...publicForm,
  path: '/api/login/verify_otp/',
  kind: 'mutation',
  summary: 'Check the OTP for a forgotten password',
  body: object({ otp: otp(10), authId: secret() }),
  answer: object({ authId: text() }),
});

export const readRecoveryLink = defineCall({
  method: 'POST',
  path: '/api/login/recovery_link/',
  kind: 'query',
  audience: 'public',
  summary: 'Say whom a recovery link is for. Its token serves change_password as a verified authId',
  body: object({ token: secret() }),
  answer: object({ email: text() }),
});

/** `tokenId` only signals success. It is not a login token. */
const passwordChanged = object({ tokenId: text() });

export const finishRecovery = defineCall({
  ...publicForm,
  path: '/api/login/change_password/',
  kind: 'mutation',
  summary: 'Set a new password for an authId whose OTP was verified, and end every login',
  body: object({ new_password: newPassword(), authId: secret() }),
  answer: passwordChanged,
});

export const recoverWithCode = defineCall({
  ...publicForm,
  path: '/api/login/verify_change_password/',
  kind: 'mutation',
  summary: 'Check the OTP and set a new password in one step, and end every login',
  body: object({ otp: otp(10), new_password: newPassword(), authId: secret() }),
  answer: passwordChanged.shape({ authId: text() }),
});

export const changePassword = defineCall({
  method: 'POST',
  path: '/api/login/reset_password/',
  kind: 'mutation',
  audience: 'signed-in',
  summary: "Change the caller's password, and end every login",
  multipart: true,
  body: object({ old_password: longPassword(), new_password: newPassword() }),
  answer: passwordChanged,
});

/** Why single sign-on failed. The browser is redirected to `/login?problem=` with this value. */
export type SignOnProblem = 'not-admin' | 'failed' | 'unreachable';

const navigation = { method: 'GET', audience: 'public', status: 302 } as const;

export const openAdminLogin = defineCall({
  ...navigation,
  path: '/api/login/loginpage',
  kind: 'query',
  summary: 'Go to the OpenID Connect provider, or without one to the local admin form',
  query: object({ moved: string() }),
});

export const returnFromProvider = defineCall({
  ...navigation,
  path: '/api/login/callback',
  kind: 'query',
  summary: 'Where the OpenID Connect provider sends an admin back',
});

export const leaveAsAdmin = defineCall({
  ...navigation,
  path: '/api/login/logout',
  kind: 'query',
  summary: "Go to the provider's logout, or without one to the login page",
});

export const readUserInfo = defineCall({
  method: 'GET',
  path: '/api/login/userinfo',
  kind: 'query',
  audience: 'signed-in',
  summary: 'Give the token and its holder. After single sign-on a single-use cookie stands for it',
  answer: listOf(loginDetails.shape({ token: text(), profile: text() })),
});

export const readAdminLink = defineCall({
  method: 'POST',
  path: '/api/login/admin_link/',
  kind: 'query',
  audience: 'public',
  summary: 'Say whom an invitation is for. The first-admin link has no address',
  body: object({ token: secret() }),
  answer: object({ email: text().nullable(), needs_password: flag() }),
});

export const redeemAdminLink = defineCall({
  method: 'POST',
  path: '/api/login/redeem_admin_link/',
  kind: 'mutation',
  audience: 'public',
  summary: 'Use an invitation or the first-admin link. With single sign-on it gives no token',
  body: object({
    token: secret(),
    full_name: optionalText('Name', maxLength.personName),
    email: emailAddress(),
    password: string().max(maxLength.password),
  }),
  answer: object({ id_token: text().nullable() }),
});
