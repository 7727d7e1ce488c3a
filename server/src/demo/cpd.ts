import { countries } from '@vetportal/contract/countries';
import { saveOutsideActivity, setCpdTarget } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { saveLicence } from '@vetportal/contract/licence';
import type { DemoContext } from './context';

/** The date is too far off for a warning, so that the outbox starts empty. */
export async function addRenewalTargets({ admin, vet, today }: DemoContext): Promise<void> {
  const note = 'This target is a demo figure. No regulator has set it.';
  for (const country of countries) {
    await admin.call(setCpdTarget, {
      body: { country, credit: 20, cycle_months: 36, cycle_start: '', note },
    });
  }
  const date = dayjs.utc(today).add(140, 'day').format(isoDayFormat);
  await vet.call(saveLicence, { body: { licence_expires_on: date } });
}

/** Self-declared activities for the demo vet. */
export async function addOutsideActivities({ vet, today }: DemoContext): Promise<void> {
  const formatDaysAgo = (days: number) =>
    dayjs.utc(today).subtract(days, 'day').format('YYYY-MM-DD');
  const commonFields = { activity_id: null, remove_evidence: false };
  await vet.call(saveOutsideActivity, {
    body: {
      ...commonFields,
      title: 'Hands-on abdominal ultrasound',
      provider: 'District Veterinary Association (demo)',
      kind: 'Workshop',
      date: formatDaysAgo(40),
      credit: 4,
      reflection:
        'I had been scanning in no fixed order. I now follow the same route every time, and save a picture of each organ.',
    },
  });
  await vet.call(saveOutsideActivity, {
    body: {
      ...commonFields,
      title: 'Journal club on antimicrobial use in dairy herds',
      provider: '',
      kind: 'Reading',
      date: formatDaysAgo(12),
      credit: 1,
      reflection: 'We agreed to record the reason for every antibiotic that we prescribe.',
    },
  });
}
