import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [
    {
      path: '/',
      audience: ['admin'],
      title: 'Dashboard',
      page: () => import('./dashboard/DashboardPage'),
    },
    {
      path: '/management',
      audience: ['admin'],
      title: 'Management',
      page: () => import('./ManagementPage'),
    },
  ],
  links: [
    { label: 'Management', path: '/management', audience: ['admin'], place: 'bar', order: 10 },
  ],
});
