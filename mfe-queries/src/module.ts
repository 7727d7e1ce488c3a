import { askQuery } from '@vetportal/contract/slots';
import { defineExtension, defineModule } from '@vetportal/module-kit';

export default defineModule({
  routes: [
    {
      path: '/queries',
      audience: ['vet'],
      title: 'Queries',
      page: () => import('./vet-queries/VetQueriesPage'),
    },
    {
      path: '/queries',
      audience: ['admin'],
      permission: 'queries.reply',
      title: 'Queries',
      page: () => import('./admin-queries/AdminQueriesPage'),
    },
    {
      path: '/postQuery',
      audience: ['vet'],
      title: 'Add New Query',
      page: () => import('./vet-queries/PostQueryPage'),
    },
  ],
  extensions: [
    defineExtension(askQuery, {
      name: 'ask',
      audience: ['vet'],
      order: 50,
      component: () => import('./ask/TopicQueryDialog'),
    }),
  ],
  links: [
    {
      label: 'Queries',
      path: '/queries',
      audience: ['vet', 'admin'],
      permission: 'queries.reply',
      place: 'bar',
      order: 50,
    },
  ],
});
