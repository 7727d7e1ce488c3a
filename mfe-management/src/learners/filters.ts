import { countries } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { learnerStatuses, type LearnerFilters } from '@vetportal/contract/learners';
import { learningKinds, type LearningFilters } from '@vetportal/contract/vet-learning';
import type { List } from '@vetportal/shared-ui/list';

export const idleDayOptions = ['7', '14', '30', '90'];

/** Leaves out what an edited address might contain instead. */
const getChosen = <Value extends string>(list: List, name: string, options: readonly Value[]) =>
  options.filter((option) => list.getFilterValues(name).includes(option));

export function toLearnerFilters(courseId: number, list: List): LearnerFilters {
  const [shortestIdle] = getChosen(list, 'idle', idleDayOptions);
  return {
    course_id: courseId,
    search: list.search,
    status: getChosen(list, 'status', learnerStatuses),
    country: getChosen(list, 'country', countries),
    idle_days: shortestIdle ? Number(shortestIdle) : undefined,
  };
}

export function toLearningFilters(vetId: number, list: List): LearningFilters {
  const { fixed, start_date, end_date } = list.period;
  const months = start_date || end_date ? 0 : parseInt(fixed);
  return {
    user_id: vetId,
    search: list.search,
    kind: getChosen(list, 'kind', learningKinds),
    from: months ? dayjs().subtract(months, 'month').format(isoDayFormat) : start_date,
    to: end_date,
  };
}
