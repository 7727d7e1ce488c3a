import { and, eq, isNotNull } from 'drizzle-orm';
import { HOUR } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import { courses, enrolments } from '../courses';
import { learnerRoutes } from './learner-routes';
import { reminderMail } from './reminder-mail';
import { reminderRoutes } from './reminder-routes';
import { queueAutomaticReminders } from './reminders';
import { courseReminders } from './tables';
import { vetLearningRoutes } from './vet-learning-routes';

/** What admins see of vets' learning, by course and by vet, and reminders to finish a course. */
export const learnersFeature: Feature = {
  start(api, platform) {
    learnerRoutes(api, platform);
    reminderRoutes(api, platform);
    vetLearningRoutes(api, platform);
    platform.jobs.every(HOUR, 'queue-course-reminders', () => queueAutomaticReminders(platform));
  },
  bulkMail: [reminderMail],
  async personalData(db, accountId) {
    return {
      'Course reminders': await db
        .select({ course: courses.title, sentAt: courseReminders.sentAt })
        .from(courseReminders)
        .innerJoin(enrolments, eq(enrolments.id, courseReminders.enrolmentId))
        .innerJoin(courses, eq(courses.id, enrolments.courseId))
        .where(and(eq(enrolments.accountId, accountId), isNotNull(courseReminders.sentAt)))
        .orderBy(courseReminders.sentAt),
    };
  },
};
