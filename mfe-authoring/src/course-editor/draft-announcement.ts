import type { AuthoredCourse } from '@vetportal/contract/authoring';
import type { AnnouncementDraft } from '@vetportal/shared-ui/announcement';

export const draftAnnouncement = (course: AuthoredCourse): AnnouncementDraft => ({
  subject: `New course: ${course.course_title}`,
  text: `${course.course_title} is now open.\n\n${course.course_description}`,
  link: `${location.origin}/course/${course.course_id}`,
  countries: course.course_country,
});
