import './browser/polyfills';
// The shell does not use this itself, but shares it with the modules.
import '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import './base.css';
import { watchConnection } from './connection/connection-store';
import { watchErrors } from './errors/watch-errors';
import { watchLogin } from './login/watch-login';
import { createHostActions } from './modules/host-actions';
import './modules/slots.css';
import { watchOffline } from './offline/watch-offline';
import { Portal } from './Portal';
import { followServerToLogin } from './prerender/prerendered-page';

watchErrors();
watchConnection();
watchLogin();
watchOffline();
// Before the router reads the address.
followServerToLogin();

const router = createBrowserRouter([{ path: '*', Component: Root }]);
const actions = createHostActions(router);

function Root(): ReactNode {
  return <Portal actions={actions} />;
}

createRoot(document.querySelector('#top') as Element).render(
  // Without transitions, a navigation and a change of login render in the order they happen.
  <RouterProvider router={router} useTransitions={false} />,
);
