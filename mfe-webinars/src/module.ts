import { audiences } from '@vetportal/contract/audience';
import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [
    {
      path: '/webinar',
      audience: ['vet'],
      title: 'Webinars',
      page: () => import('./vet/VetWebinarsPage'),
    },
    {
      path: '/webinarVetDetail',
      audience: ['vet'],
      title: 'Webinar',
      page: () => import('./vet/VetWebinarPage'),
    },
    {
      path: '/webinar',
      audience: ['admin'],
      permission: 'content.view',
      title: 'Webinars',
      page: () => import('./admin/AdminWebinarsPage'),
    },
    {
      path: '/webinarAdminDetail',
      audience: ['admin'],
      permission: 'content.view',
      title: 'Webinar',
      page: () => import('./admin/AdminWebinarPage'),
    },
    {
      path: '/createWebinar',
      audience: ['admin'],
      permission: 'content.edit',
      title: 'Webinar editor',
      page: () => import('./form/WebinarFormPage'),
    },
    {
      path: '/webinars',
      audience: audiences,
      redirect: '/webinar',
    },
  ],
  links: [
    {
      label: 'Webinars',
      path: '/webinar',
      audience: ['vet', 'admin'],
      permission: 'content.view',
      place: 'bar',
      order: 40,
    },
  ],
});
