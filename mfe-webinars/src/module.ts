import { audiences } from '@vetportal/contract/audience';
import { askQuery, homeWebinars } from '@vetportal/contract/slots';
import { defineExtension, defineModule } from '@vetportal/module-kit';

export default defineModule({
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
      path: '/webinarVetDetail',
      audience: ['visitor'],
      title: 'Webinar',
      preview: true,
      prerender: { query: ['id'] },
      page: () => import('./public/PublicWebinarPage'),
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
      path: '/webinarVetDetail',
      audience: ['admin'],
      permission: 'content.view',
      title: 'Webinar',
      page: () => import('./admin/MailedLinkPage'),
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
  slots: [askQuery],
  extensions: [
    defineExtension(homeWebinars, {
      name: 'vet-home',
      audience: ['vet'],
      order: 50,
      component: () => import('./home/VetHomeWebinars'),
    }),
    defineExtension(homeWebinars, {
      name: 'visitor-home',
      audience: ['visitor'],
      order: 50,
      component: () => import('./home/VisitorHomeWebinars'),
    }),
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
