import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { courseRoutes } from './course-routes';
import { curriculumRoutes } from './curriculum-routes';
import { quizRoutes } from './quiz-routes';

export function authoringRoutes(api: Api, platform: Platform): void {
  courseRoutes(api, platform);
  curriculumRoutes(api, platform);
  quizRoutes(api, platform);
}
