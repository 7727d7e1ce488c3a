import { defineModule } from '@vetportal/module-kit';

export default defineModule({
  routes: [
    {
      path: '/courses',
      audience: ['admin'],
      title: 'Courses',
      permission: 'content.view',
      page: () => import('./course-list/CoursesPage'),
    },
    {
      path: '/newCourse',
      audience: ['admin'],
      title: 'Course editor',
      permission: 'content.view',
      page: () => import('./course-editor/CourseEditorPage'),
    },
    {
      path: '/course/:id',
      audience: ['admin'],
      title: 'Course editor',
      permission: 'content.view',
      page: () => import('./course-editor/SharedLinkPage'),
    },
    {
      path: '/learningContent',
      audience: ['admin'],
      title: 'Learning Content',
      permission: 'content.manage',
      page: () => import('./library/LibraryPage'),
    },
    { path: '/learningContentAdmin', audience: ['admin'], redirect: '/learningContent' },
    {
      path: '/article/:id',
      audience: ['admin'],
      title: 'Reading Material',
      permission: 'content.manage',
      page: () => import('./library/ReadingPage'),
    },
  ],
  links: [
    {
      label: 'Courses',
      path: '/courses',
      audience: ['admin'],
      permission: 'content.view',
      place: 'bar',
      order: 20,
    },
    {
      label: 'Learning Content',
      path: '/learningContent',
      audience: ['admin'],
      permission: 'content.manage',
      place: 'bar',
      order: 30,
    },
  ],
});
