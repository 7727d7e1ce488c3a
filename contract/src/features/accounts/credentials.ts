import { object, ref, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse, flag, listOf, optionalText, text } from '../../http/fields';
import { maxLength } from '../../http/limits';
import { loginDetails } from './login-state';

// Signing up, logging in and passwords. The profile's calls are in profile.ts.

export const otpLifetimeMinutes = 10;
export const recoveryLinkLifetimeMinutes = 60;
export const resendAfterSeconds = 30;

export const emailSchema = () =>
  string()
    .trim()
    .lowercase()
    .max(maxLength.email, `Email can have at most ${maxLength.email} characters`)
    .email('Enter a valid email')
    .matches(/@.+\./, 'Enter a valid email')
    .required('Email is required');

const passwordSchema = (min: number, tooShortMessage: string) =>
  string()
    .min(min, tooShortMessage)
    .max(maxLength.password, `Password can have at most ${maxLength.password} characters`)
    .required('Password is required');

const longPasswordSchema = () =>
  passwordSchema(9, 'Password should be of minimum 9 characters length');

export const newPasswordSchema = () =>
  longPasswordSchema().test(
    'mix',
    'Password must include at least one uppercase, one lowercase, one numeric and one special character [@$!%*#?&]',
    (password = '') =>
      [/[A-Z]/, /[a-z]/, /\d/, /[@$!%*#?&]/].every((pattern) => pattern.test(password)),
  );

/** A "repeat password" field that must match `field`. Forms use it; the API never receives it. */
export const repeatPasswordSchema = (field: string) =>
  string()
    .oneOf([ref(field)], 'Passwords must match')
    .defined();

/** The password of someone who is logged in, to confirm an action. */
export const currentPasswordSchema = () =>
  string().max(maxLength.password).required('Password is required');

/** Six digits from an authenticator app, or a recovery code, without spaces and hyphens. */
export const authenticatorCodeSchema = () =>
  string()
    .transform((input: unknown) =>
      typeof input === 'string' ? input.replace(/[\s\p{Pd}]/gu, '').toLowerCase() : input,
    )
    .max(40, 'Enter only one code');

/** The error's code when the password is right, but the admin's `authenticator_code` is missing. */
export const authenticatorRequiredCode = 'authenticator_code_required';

const otpSchema = (max: number) =>
  string()
    .transform((input: unknown) => (typeof input === 'string' ? input.replace(/\s/g, '') : input))
    .matches(/^\d*$/, 'OTP should have digits only')
    .min(4, 'OTP should be of minimum 4 characters length')
    .max(max, `OTP can have at most ${max} digits`)
    .required('OTP is required');

const tokenSchema = () => string().trim().max(100).required();

const loginResult = object({
  id_token: text(),
  email: text(),
  user_status: text(),
  data: loginDetails.shape({ profile: text() }),
});

/** A successful login: the token and its account. */
export type LoginResult = InferType<typeof loginResult>;

const publicFormCall = { method: 'POST', audience: 'public', multipart: true } as const;

export const logIn = defineCall({
  ...publicFormCall,
  path: '/api/login/user_login/',
  kind: 'mutation',
  repeatable: true,
  summary: 'Log in with a password. An admin who has an authenticator app also sends its code',
  body: object({
    username: emailSchema(),
    password: passwordSchema(8, 'Invalid password'),
    authenticator_code: authenticatorCodeSchema(),
  }),
  response: loginResult,
});

export const beginSignUp = defineCall({
  ...publicFormCall,
  path: '/api/login/verify_email/',
  kind: 'mutation',
  summary: 'Send a sign-up OTP. For a taken address the message has "Exists", and authId is null',
  body: object({ email: emailSchema(), password: newPasswordSchema() }),
  response: object({ message: text(), authId: text().nullable() }),
});

export const finishSignUp = defineCall({
  ...publicFormCall,
  path: '/api/login/verify_email_otp/',
  kind: 'mutation',
  summary: 'Check the sign-up OTP, create the account and log it in',
  body: object({ otp: otpSchema(8), authId: tokenSchema() }),
  response: loginResult.shape({ message: text() }),
});

export const resendCode = defineCall({
  ...publicFormCall,
  path: '/api/login/resend_otp/',
  kind: 'mutation',
  summary: 'Send a new OTP in place of the last one',
  body: object({ authId: tokenSchema() }),
  response: messageResponse,
});

export const beginRecovery = defineCall({
  ...publicFormCall,
  path: '/api/login/forgot_password/',
  kind: 'mutation',
  summary:
    'Send an OTP or a link for a forgotten password. Known and unknown addresses are answered alike',
  body: object({ email: emailSchema() }),
  response: object({ authId: text() }),
});

export const verifyRecoveryCode = defineCall({
  ...publicFormCall,
  path: '/api/login/verify_otp/',
  kind: 'mutation',
  summary: 'Check the OTP for a forgotten password',
  body: object({ otp: otpSchema(10), authId: tokenSchema() }),
  response: object({ authId: text() }),
});

export const readRecoveryLink = defineCall({
  method: 'POST',
  path: '/api/login/recovery_link/',
  kind: 'query',
  audience: 'public',
  summary: 'Say whom a recovery link is for. Its token serves change_password as a verified authId',
  body: object({ token: tokenSchema() }),
  response: object({ email: text() }),
});

/** `tokenId` only signals success. It is not a login token. */
const passwordChangedResponse = object({ tokenId: text() });

export const finishRecovery = defineCall({
  ...publicFormCall,
  path: '/api/login/change_password/',
  kind: 'mutation',
  summary: 'Set a new password for an authId whose OTP was verified, and end every login',
  body: object({ new_password: newPasswordSchema(), authId: tokenSchema() }),
  response: passwordChangedResponse,
});

export const recoverWithCode = defineCall({
  ...publicFormCall,
  path: '/api/login/verify_change_password/',
  kind: 'mutation',
  summary: 'Check the OTP and set a new password in one step, and end every login',
  body: object({ otp: otpSchema(10), new_password: newPasswordSchema(), authId: tokenSchema() }),
  response: passwordChangedResponse.shape({ authId: text() }),
});

export const changePassword = defineCall({
  method: 'POST',
  path: '/api/login/reset_password/',
  kind: 'mutation',
  audience: 'signed-in',
  summary: "Change the caller's password, and end every login",
  multipart: true,
  body: object({ old_password: longPasswordSchema(), new_password: newPasswordSchema() }),
  response: passwordChangedResponse,
});

/** Why single sign-on failed. The browser is redirected to `/login?problem=` with this value. */
export type SingleSignOnError = 'not-admin' | 'failed' | 'unreachable';

const redirectCall = { method: 'GET', audience: 'public', status: 302 } as const;

export const openAdminLogin = defineCall({
  ...redirectCall,
  path: '/api/login/loginpage',
  kind: 'query',
  summary: 'Go to the OpenID Connect provider, or without one to the local admin form',
  query: object({ moved: string() }),
});

export const returnFromProvider = defineCall({
  ...redirectCall,
  path: '/api/login/callback',
  kind: 'query',
  summary: 'Where the OpenID Connect provider sends an admin back',
});

export const leaveAsAdmin = defineCall({
  ...redirectCall,
  path: '/api/login/logout',
  kind: 'query',
  summary: "Go to the provider's logout, or without one to the login page",
});

export const readUserInfo = defineCall({
  method: 'GET',
  path: '/api/login/userinfo',
  kind: 'query',
  audience: 'signed-in',
  summary: 'Give the token and its account. After single sign-on, redeems a single-use cookie',
  response: listOf(loginDetails.shape({ token: text(), profile: text() })),
});

export const readAdminLink = defineCall({
  method: 'POST',
  path: '/api/login/admin_link/',
  kind: 'query',
  audience: 'public',
  summary: 'Say whom an invitation is for. The first-admin link has no address',
  body: object({ token: tokenSchema() }),
  response: object({ email: text().nullable(), needs_password: flag() }),
});

export const redeemAdminLink = defineCall({
  method: 'POST',
  path: '/api/login/redeem_admin_link/',
  kind: 'mutation',
  audience: 'public',
  summary: 'Use an invitation or the first-admin link. With single sign-on it gives no token',
  body: object({
    token: tokenSchema(),
    full_name: optionalText('Name', maxLength.personName),
    email: emailSchema(),
    password: string().max(maxLength.password),
  }),
  response: object({ id_token: text().nullable() }),
});
