import { defineModule } from '@vetportal/module-kit';

const audience = ['vet', 'admin'] as const;

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [{ path: '/sample', audience, title: 'Sample title', page: () => import('./StartPage') }],
  links: [{ label: 'Sample title', path: '/sample', audience, place: 'bar', order: 100 }],
});
