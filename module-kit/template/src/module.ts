import { homeCards } from '@vetportal/contract/slots';
import { defineExtension, defineModule } from '@vetportal/module-kit';
import { notes, settings } from './data';

const audience = ['vet', 'admin'] as const;

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [{ path: '/sample', audience, title: 'Sample title', page: () => import('./StartPage') }],
  links: [{ label: 'Sample title', path: '/sample', audience, place: 'bar', order: 100 }],
  extensions: [
    defineExtension(homeCards, {
      name: 'card',
      audience: ['vet'],
      order: 100,
      height: 160,
      component: () => import('./HomeCard'),
    }),
  ],
  settings,
  collections: [notes],
});
