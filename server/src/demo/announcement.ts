import { sendAnnouncement } from '@vetportal/contract/announcements';
import type { DemoContext } from './context';

export async function addAnnouncement(context: DemoContext): Promise<void> {
  context.setClockDaysAgo(2);
  await context.admin.call(sendAnnouncement, {
    body: {
      subject: 'New webinars this month (demo)',
      text: 'Dear colleague,\n\nThis month’s webinars are open for enrolment. Log in to choose one, and we will remind you before it starts.\n\nThis message is demo data.',
      link: '',
      countries: ['Philippines'],
      unfinished_course_id: null,
      preview: false,
    },
  });
}
