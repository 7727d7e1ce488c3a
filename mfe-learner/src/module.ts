import { audiences } from '@vetportal/contract/audience';
import { askQuery, courseCards, homeCards, homeWebinars } from '@vetportal/contract/slots';
import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  routes: [
    {
      path: '/learningContent',
      audience: ['vet'],
      title: 'Learning Content',
      page: () => import('./library/LibraryPage'),
    },
    {
      path: '/article/:id',
      audience: ['vet'],
      title: 'Article',
      page: () => import('./library/ArticlePage'),
    },
    { path: '/saved', audience: ['vet'], title: 'Saved', page: () => import('./saved/SavedPage') },
    {
      path: '/search',
      audience: ['vet'],
      title: 'Search',
      page: () => import('./search/SearchPage'),
    },
    { path: '/help', audience: audiences, title: 'Help', page: () => import('./help/HelpPage') },
    {
      path: '/cpd',
      audience: ['vet'],
      title: 'My CPD record',
      page: () => import('./cpd/RecordPage'),
    },
    {
      path: '/verify',
      audience: audiences,
      title: 'Certificate check',
      page: () => import('./certificate-check/CheckPage'),
    },
    {
      path: '/courses',
      audience: ['vet'],
      title: 'Courses',
      page: () => import('./catalog/CatalogPage'),
    },
    {
      path: '/course/:id',
      audience: ['vet'],
      title: 'Course',
      page: () => import('./course/CoursePage'),
      preloadSlots: [courseCards],
    },
    {
      path: '/',
      audience: ['visitor'],
      title: 'Home',
      heading: 'Continuing education for vets',
      page: () => import('./home/VisitorHome'),
      preloadSlots: [homeCards, homeWebinars],
    },
    {
      path: '/',
      audience: ['vet'],
      title: 'Home',
      heading: 'Welcome',
      page: () => import('./home/VetHome'),
      preloadSlots: [homeCards, homeWebinars],
    },
  ],
  slots: [homeCards, homeWebinars, courseCards, askQuery],
  links: [
    {
      label: 'Learning Content',
      path: '/learningContent',
      audience: ['vet'],
      place: 'bar',
      order: 30,
    },
    { label: 'Search', path: '/search', audience: ['vet'], place: 'search', order: 10 },
    { label: 'Saved', path: '/saved', audience: ['vet'], place: 'account', order: 5 },
    { label: 'Help', path: '/help', audience: audiences, place: 'footer', order: 10 },
    { label: 'CPD Record', path: '/cpd', audience: ['vet'], place: 'bar', order: 60 },
    { label: 'Courses', path: '/courses', audience: ['vet'], place: 'bar', order: 20 },
  ],
});
