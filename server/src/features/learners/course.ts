import type { Country } from '@vetportal/contract/countries';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import { courses } from '../courses';
import { automaticReminders } from './tables';

interface CourseWithReminder {
  title: string;
  countries: Country[];
  /** Null while the automatic reminder is off. */
  idleDays: number | null;
  reminderRevision: number;
}

export async function requireCourse(db: Db, courseId: number): Promise<CourseWithReminder> {
  const rows = await db
    .select({
      title: courses.title,
      countries: courses.countries,
      idleDays: automaticReminders.idleDays,
      reminderRevision: sql<number>`coalesce(${automaticReminders.revision}, 1)`,
    })
    .from(courses)
    .leftJoin(automaticReminders, eq(automaticReminders.courseId, courses.id))
    .where(eq(courses.id, courseId));
  return firstOrNotFound(rows, 'course');
}
