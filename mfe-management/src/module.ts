import { dashboardCards, managementSections } from '@vetportal/contract/slots';
import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  routes: [
    {
      path: '/',
      audience: ['admin'],
      permission: 'reports.view',
      title: 'Dashboard',
      page: () => import('./dashboard/DashboardPage'),
      preloadSlots: [dashboardCards],
    },
    {
      path: '/management',
      audience: ['admin'],
      permission: 'vets.manage',
      title: 'Management',
      page: () => import('./ManagementPage'),
    },
    {
      path: '/management/reports/credits',
      audience: ['admin'],
      permission: 'vets.manage',
      title: 'Credit report',
      page: () => import('./reports/CreditReportPage'),
    },
    {
      path: '/management/reports/:kind/:id',
      audience: ['admin'],
      permission: 'vets.manage',
      title: 'Completion report',
      page: () => import('./reports/CompletionReportPage'),
    },
    {
      path: '/management/courses/:id/learners',
      audience: ['admin'],
      permission: 'vets.manage',
      title: 'Learners',
      page: () => import('./learners/LearnersPage'),
    },
    {
      path: '/management/vets/:id/learning',
      audience: ['admin'],
      permission: 'vets.manage',
      title: 'Learning and certificates',
      page: () => import('./learners/VetLearningPage'),
    },
  ],
  slots: [dashboardCards, managementSections],
  links: [
    {
      label: 'Dashboard',
      path: '/',
      audience: ['admin'],
      permission: 'reports.view',
      place: 'bar',
      order: 5,
    },
    {
      label: 'Management',
      path: '/management',
      audience: ['admin'],
      permission: 'vets.manage',
      place: 'bar',
      order: 10,
    },
  ],
});
