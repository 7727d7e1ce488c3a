import { audiences, signedInAudiences } from '@vetportal/contract/audience';
import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  routes: [
    // Open to every audience, because this page redirects to `next` after logging in.
    {
      path: '/login',
      audience: audiences,
      title: 'Login',
      prerender: { query: ['next', 'problem'] },
      page: () => import('./login/LoginPage'),
    },

    {
      path: '/signup',
      audience: ['visitor'],
      title: 'Sign Up',
      page: () => import('./sign-up/SignUpPage'),
    },
    { path: '/signup', audience: signedInAudiences, redirect: '/' },
    {
      path: '/createProfile',
      audience: ['incomplete'],
      title: 'Sign Up',
      page: () => import('./profile/CreateProfilePage'),
    },
    { path: '/createProfile', audience: ['visitor', 'awaiting', 'vet', 'admin'], redirect: '/' },
    {
      path: '/welcome',
      audience: audiences,
      title: 'Welcome',
      page: () => import('./new-members/InvitationPage'),
    },
    { path: '/', audience: ['incomplete'], redirect: '/createProfile' },
    {
      path: '/',
      audience: ['awaiting'],
      title: 'Registration',
      page: () => import('./sign-up/AwaitingPage'),
    },

    {
      path: '/recoverpass',
      audience: audiences,
      title: 'Forgot Password',
      page: () => import('./passwords/RecoveryPage'),
    },
    {
      path: '/changePassword',
      audience: signedInAudiences,
      title: 'Change Password',
      page: () => import('./passwords/ChangePasswordPage'),
    },
    { path: '/changePassword', audience: ['visitor'], redirect: '/' },

    {
      path: '/profile',
      audience: ['awaiting', 'vet'],
      title: 'Profile',
      page: () => import('./profile/ProfilePage'),
    },
    {
      path: '/profile',
      audience: ['incomplete'],
      title: 'Profile',
      page: () => import('./profile/UnfinishedAccountPage'),
    },
    {
      path: '/changeEmail',
      audience: ['awaiting', 'vet'],
      title: 'Change your email',
      page: () => import('./profile/ChangeEmailPage'),
    },
    {
      path: '/logins',
      audience: signedInAudiences,
      title: 'Your logins',
      page: () => import('./logins/LoginsPage'),
    },
    {
      path: '/privacy',
      audience: audiences,
      title: 'Data privacy terms',
      page: () => import('./privacy/PrivacyPage'),
    },

    {
      path: '/admin',
      audience: audiences,
      title: 'Admin Login',
      page: () => import('./admin/SignOnLandingPage'),
    },
    {
      path: '/adminLogin',
      audience: audiences,
      title: 'Admin Login',
      page: () => import('./admin/AdminLoginPage'),
    },
    {
      path: '/adminSetup',
      audience: audiences,
      title: 'Admin account',
      page: () => import('./admin/AdminSetupPage'),
    },
    {
      path: '/authenticator',
      audience: ['admin'],
      title: 'Authenticator app',
      page: () => import('./authenticator/AuthenticatorPage'),
    },
    {
      path: '/yourName',
      audience: ['admin'],
      title: 'Your name',
      page: () => import('./admin/OwnNamePage'),
    },
  ],
  links: [
    // First, because the shell sends an admin who must still set up an app to their first link.
    {
      label: 'Authenticator app',
      path: '/authenticator',
      audience: ['admin'],
      needsPassword: true,
      place: 'account',
      order: 0,
    },
    { label: 'Your name', path: '/yourName', audience: ['admin'], place: 'account', order: 10 },
    {
      label: 'Profile',
      path: '/profile',
      audience: ['incomplete', 'awaiting', 'vet'],
      place: 'account',
      order: 10,
    },
    {
      label: 'Change Password',
      path: '/changePassword',
      audience: signedInAudiences,
      needsPassword: true,
      place: 'account',
      order: 80,
    },
    {
      label: 'Your logins',
      path: '/logins',
      audience: signedInAudiences,
      place: 'account',
      order: 85,
    },
    { label: 'Privacy', path: '/privacy', audience: audiences, place: 'footer', order: 80 },
  ],
  dialogs: { login: () => import('./login/LoginDialog') },
});
