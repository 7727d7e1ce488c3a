import type { RecordPeriod } from '@vetportal/contract/cpd';
import { isDay } from '@vetportal/contract/days';
import { useSearchParams } from '@vetportal/module-kit/router';

/** The selected period. It is stored in the URL, so it survives reload and Back. */
export function usePeriod(): [RecordPeriod, (period: RecordPeriod) => void] {
  const [searchParams, setSearchParams] = useSearchParams();
  const [from = '', to = ''] = ['from', 'to'].map((name) => searchParams.getAll(name).find(isDay));
  return [
    { from, to: to < from ? '' : to },
    (period) => {
      setSearchParams(Object.entries(period).filter(([, day]) => day));
    },
  ];
}
