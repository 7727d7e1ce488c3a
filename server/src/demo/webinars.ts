import { dayjs } from '@vetportal/contract/dayjs';
import { joinWebinar, registerForWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import { createWebinar, uploadRecording } from '@vetportal/contract/webinars-admin';
import { importAttendance } from '@vetportal/contract/webinars-attendance';
import { webinarForm } from '@vetportal/contract/webinars-form';
import { dayOf, timeOf, writeDay } from '@vetportal/contract/webinars-schedule';
import { demoFile, demoJson } from './content';
import type { DemoVet } from './people';
import type { Stage } from './stage';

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
}

/** Who enrols in each webinar, in the order of `webinars.json`: one vet in `every`. */
const plans = [
  { every: 2, withDemoVet: true, attendanceBy: 'join' },
  { every: 1, withDemoVet: false, attendanceBy: 'report' },
  { every: 2, withDemoVet: true, attendanceBy: 'join' },
  { every: 4, withDemoVet: false, attendanceBy: 'report' },
] as const;

export async function addWebinars(stage: Stage): Promise<void> {
  for (const [index, webinar] of (demoJson('webinars.json') as DemoWebinar[]).entries()) {
    const plan = plans[index];
    const id = await schedule(stage, webinar, plan?.attendanceBy);
    if (!plan || !webinar.published) continue;

    const others = stage.others.filter((_, place) => place % plan.every === 0);
    const vets = plan.withDemoVet ? [stage.vet, ...others] : others;
    for (const vet of vets) {
      await vet.call(registerForWebinar, { body: { webinar_id: id, type: 'register' } });
    }
    const turnedUp = vets.filter((_, place) => place % 4 !== 3);
    if (webinar.daysFromNow < 0) await hold(stage, webinar, id, turnedUp, plan.attendanceBy);
  }
}

const dayFrom = ({ today }: Stage, days: number) =>
  dayOf(dayjs.utc(today).add(days, 'day').toDate());

async function schedule(
  stage: Stage,
  webinar: DemoWebinar,
  attendanceBy = 'join',
): Promise<number> {
  const announced = Math.min(webinar.daysFromNow, 0) - 8;
  stage.daysAgo(-announced);
  const data = webinarForm.cast({
    webinar_title: webinar.title,
    webinar_description: webinar.description,
    webinar_link: 'https://meet.example/vet-portal-demo',
    veterinary_association: webinar.association,
    webinar_category: webinar.category,
    webinar_language: webinar.language,
    webinar_species: webinar.species,
    webinar_country: webinar.countries,
    webinar_date: writeDay(dayFrom(stage, webinar.daysFromNow)),
    webinar_start_time: webinar.start,
    webinar_end_time: webinar.end,
    is_published: webinar.published ? 'PUBLISHED' : 'UNPUBLISHED',
    attendance_by: attendanceBy,
    credit: 1,
    speaker: webinar.speakers.map(({ name, description }) => ({
      speaker_name: name,
      speaker_description: description,
    })),
    teaser: webinar.teasers.map(({ description }, place) => ({
      teaser_id: `teaser-${place}`,
      teaser_description: description,
      teaser_release_date: writeDay(dayFrom(stage, announced + 1 + place)),
    })),
  });
  const pictures = webinar.teasers.map(
    ({ image }, place) => [`teaser-${place}`, demoFile(image)] as const,
  );
  const files = {
    webinar_image_path: demoFile(webinar.image),
    webinar_invitation_path: demoFile(webinar.invitation),
    ...Object.fromEntries(pictures),
  };
  return (await stage.admin.call(createWebinar, { body: { data }, files })).webinar_id;
}

async function hold(
  stage: Stage,
  webinar: DemoWebinar,
  webinar_id: number,
  vets: DemoVet[],
  attendanceBy: 'join' | 'report',
): Promise<void> {
  const at = (time: string) => dayjs.utc(`${dayFrom(stage, webinar.daysFromNow)} ${time}`).toDate();
  const [start, end] = [at(webinar.start), at(webinar.end)];
  const body = { webinar_id };
  stage.at(start);
  for (const vet of vets) await vet.call(joinWebinar, { body });

  stage.at(dayjs.utc(end).add(1, 'hour').toDate());
  if (attendanceBy === 'report') {
    const rows = vets.map(({ email }, place) => {
      const left = dayjs
        .utc(end)
        .subtract((place * 7) % 24, 'minute')
        .toDate();
      return `${email},${timeOf(start)},${timeOf(left)}`;
    });
    const file = new File([['Email,Join Time,Leave Time', ...rows].join('\n')], 'report.csv');
    await stage.admin.call(importAttendance, {
      body: { ...body, preview: false },
      files: { file },
    });
  }
  // Requesting one certificate issues them all, without waiting for the scheduled job.
  await vets[0]?.call(webinarCertificate, { body });
  if (webinar.recording) {
    const files = { video_path: demoFile(webinar.recording) };
    await stage.admin.call(uploadRecording, { body, files });
  }
}
