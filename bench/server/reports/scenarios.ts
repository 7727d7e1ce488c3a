import type { Call } from '@vetportal/contract/call';
import { completionReport } from '@vetportal/contract/completion-report';
import { creditReport } from '@vetportal/contract/credit-report';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { reportScenarios, type ListScenario } from '@vetportal/test-support/api/list-scenarios';
import { largestCourse } from './seed';

export function getPeriod(days: number, endsDaysAgo = 0): { from: string; to: string } {
  const last = dayjs.utc().subtract(endsDaysAgo, 'day');
  return {
    from: last.subtract(days - 1, 'day').format(isoDayFormat),
    to: last.format(isoDayFormat),
  };
}

function defineFiltered(name: string, call: Call, query: object): ListScenario[] {
  const filters: Record<string, (iteration: number) => object> = {
    'all time': () => ({}),
    'a country and a year': (iteration) => ({ country: 'India', ...getPeriod(365, iteration) }),
    'a country and a month': (iteration) => ({
      country: 'Philippines',
      ...getPeriod(30, iteration),
    }),
    'one day': (iteration) => getPeriod(1, iteration),
  };
  return Object.entries(filters).map(([label, getFilters]) => ({
    name: `${name}, ${label}`,
    call,
    input: (iteration) => ({ query: { ...query, ...getFilters(iteration) } }),
  }));
}

export const screenScenarios: ListScenario[] = [
  ...reportScenarios,
  ...defineFiltered("Every vet's completion", completionReport, largestCourse),
  ...defineFiltered('Credits', creditReport, { page: 1 }),
];
