import { saveOutsideActivity } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import type { DemoContext } from './context';

/** Self-declared activities for the demo vet. Targets stay empty: only a regulator can name one. */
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
