import { dayjs } from '@vetportal/contract/dayjs';
import { joinWebinar, registerForWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import { createWebinar, uploadRecording } from '@vetportal/contract/webinars-admin';
import { importAttendance } from '@vetportal/contract/webinars-attendance';
import { webinarForm } from '@vetportal/contract/webinars-form';
import {
  formatUtcDay,
  formatUtcTime,
  formatWebinarDay,
} from '@vetportal/contract/webinars-schedule';
import { readDemoFile, readDemoJson } from './content';
import { evaluateWebinar } from './evaluations';
import type { DemoVet } from './people';
import type { DemoContext } from './context';

interface DemoWebinar {
  title: string;
  description: string;
  category: string;
  species: string;
  language: string;
  countries: string[];
  association: string;
  daysFromNow: number;
  start: string;
  end: string;
  published: boolean;
  image: string;
  invitation: string;
  speakers: { name: string; description: string }[];
  teasers: { description: string; image: string }[];
  recording?: string;
  evaluationRequired?: boolean;
}

/** Who enrols in each webinar, in the order of `webinars.json`: one vet in `every`. */
const plans = [
  { every: 2, withDemoVet: true, attendanceBy: 'join' },
  { every: 1, withDemoVet: false, attendanceBy: 'report' },
  { every: 2, withDemoVet: true, attendanceBy: 'join' },
  { every: 4, withDemoVet: false, attendanceBy: 'report' },
] as const;

export async function addWebinars(context: DemoContext): Promise<void> {
  for (const [index, webinar] of (readDemoJson('webinars.json') as DemoWebinar[]).entries()) {
    const plan = plans[index];
    const id = await scheduleWebinar(context, webinar, plan?.attendanceBy);
    if (!plan || !webinar.published) continue;

    const others = context.otherVets.filter((_, position) => position % plan.every === 0);
    const vets = plan.withDemoVet ? [context.vet, ...others] : others;
    for (const vet of vets) {
      await vet.call(registerForWebinar, { body: { webinar_id: id, type: 'register' } });
    }
    const attendees = vets.filter((_, position) => position % 4 !== 3);
    if (webinar.daysFromNow < 0)
      await runWebinar(context, webinar, id, attendees, plan.attendanceBy);
  }
}

const getDayFromToday = ({ today }: DemoContext, days: number) =>
  formatUtcDay(dayjs.utc(today).add(days, 'day').toDate());

async function scheduleWebinar(
  context: DemoContext,
  webinar: DemoWebinar,
  attendanceBy = 'join',
): Promise<number> {
  const announcementOffset = Math.min(webinar.daysFromNow, 0) - 8;
  context.setClockDaysAgo(-announcementOffset);
  const data = webinarForm.cast({
    webinar_title: webinar.title,
    webinar_description: webinar.description,
    webinar_link: 'https://meet.example/vet-portal-demo',
    veterinary_association: webinar.association,
    webinar_category: webinar.category,
    webinar_language: webinar.language,
    webinar_species: webinar.species,
    webinar_country: webinar.countries,
    webinar_date: formatWebinarDay(getDayFromToday(context, webinar.daysFromNow)),
    webinar_start_time: webinar.start,
    webinar_end_time: webinar.end,
    is_published: webinar.published ? 'PUBLISHED' : 'UNPUBLISHED',
    attendance_by: attendanceBy,
    evaluation_required: webinar.evaluationRequired,
    credit: 1,
    speaker: webinar.speakers.map(({ name, description }) => ({
      speaker_name: name,
      speaker_description: description,
    })),
    teaser: webinar.teasers.map(({ description }, position) => ({
      teaser_id: `teaser-${position}`,
      teaser_description: description,
      teaser_release_date: formatWebinarDay(
        getDayFromToday(context, announcementOffset + 1 + position),
      ),
    })),
  });
  const pictures = webinar.teasers.map(
    ({ image }, position) => [`teaser-${position}`, readDemoFile(image)] as const,
  );
  const files = {
    webinar_image_path: readDemoFile(webinar.image),
    webinar_invitation_path: readDemoFile(webinar.invitation),
    ...Object.fromEntries(pictures),
  };
  return (await context.admin.call(createWebinar, { body: { data }, files })).webinar_id;
}

async function runWebinar(
  context: DemoContext,
  webinar: DemoWebinar,
  webinar_id: number,
  vets: DemoVet[],
  attendanceBy: 'join' | 'report',
): Promise<void> {
  const toWebinarTime = (time: string) =>
    dayjs.utc(`${getDayFromToday(context, webinar.daysFromNow)} ${time}`).toDate();
  const [start, end] = [toWebinarTime(webinar.start), toWebinarTime(webinar.end)];
  const body = { webinar_id };
  context.setClock(start);
  for (const vet of vets) await vet.call(joinWebinar, { body });

  context.setClock(dayjs.utc(end).add(1, 'hour').toDate());
  if (attendanceBy === 'report') {
    const rows = vets.map(({ email }, position) => {
      const leaveTime = dayjs
        .utc(end)
        .subtract((position * 7) % 24, 'minute')
        .toDate();
      return `${email},${formatUtcTime(start)},${formatUtcTime(leaveTime)}`;
    });
    const file = new File([['Email,Join Time,Leave Time', ...rows].join('\n')], 'report.csv');
    await context.admin.call(importAttendance, {
      body: { ...body, preview: false, time_zone: 'UTC', pairs: [] },
      files: { file },
    });
  }
  await evaluateWebinar(context, vets, webinar_id);
  // Requesting one certificate issues them all, without waiting for the scheduled job.
  await vets[0]?.call(webinarCertificate, { body });
  if (webinar.recording) {
    const files = { video_path: readDemoFile(webinar.recording) };
    await context.admin.call(uploadRecording, { body, files });
  }
}
