import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [
    { path: '/', audience: ['visitor'], title: 'Home', page: () => import('./home/VisitorHome') },
    { path: '/', audience: ['vet'], title: 'Home', page: () => import('./home/VetHome') },
  ],
  links: [],
});
