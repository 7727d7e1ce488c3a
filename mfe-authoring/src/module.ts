import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  frame: () => import('@vetportal/shared-ui/ThemedFrame'),
  routes: [
    {
      path: '/courses',
      audience: ['admin'],
      title: 'Courses',
      page: () => import('./course-list/CoursesPage'),
    },
    {
      path: '/newCourse',
      audience: ['admin'],
      title: 'Course editor',
      page: () => import('./course-editor/CourseEditorPage'),
    },
    {
      path: '/learningContent',
      audience: ['admin'],
      title: 'Learning Content',
      page: () => import('./library/LibraryPage'),
    },
    { path: '/learningContentAdmin', audience: ['admin'], redirect: '/learningContent' },
    {
      path: '/article/:id',
      audience: ['admin'],
      title: 'Reading Material',
      page: () => import('./library/ReadingPage'),
    },
  ],
  links: [
    { label: 'Courses', path: '/courses', audience: ['admin'], place: 'bar', order: 20 },
    {
      label: 'Learning Content',
      path: '/learningContent',
      audience: ['admin'],
      place: 'bar',
      order: 30,
    },
  ],
});
