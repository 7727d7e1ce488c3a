import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [],
  links: [],
});
