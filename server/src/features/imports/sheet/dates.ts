import { dayjs } from '@vetportal/contract/dayjs';
import { isDay, isoDayFormat } from '@vetportal/contract/days';
import type { DateOrder } from '@vetportal/contract/imports';
import { formatLongDay } from '../../../platform/days';
import { quote, type Reading } from './cells';

const monthNames =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const timeOfDay = /[ T,]+\d{1,2}:\d\d.*$/;
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;

/** The "12-" of "12-14 Feb 2024" and "Feb 12-14, 2024". An event counts on its last day. */
const firstDayOfRange = /(?<=^|^[a-z]+\.? )\d\d? ?(?:\p{Pd}|to|&) ?(?=\d\d?(?:,? [a-z\d]|$))/u;

/** The days, as YYYY-MM-DD, that a cell means if read in each order. */
type Meanings = Record<DateOrder, string | undefined>;

/** A year of two digits is the latest such year that begins by `latestDay`. */
function toDay(year: string, month: string, day: string, latestDay: string): string | undefined {
  if (Number(month) > 12) return undefined;
  const latestYear = Number(latestDay.slice(0, 4));
  const fullYear = year.length === 2 ? latestYear - ((latestYear - Number(year)) % 100) : year;
  const text = `${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

function listMeanings(cell: string, latestDay: string): Meanings {
  const text = cell
    .slice(0, 60)
    .replace(timeOfDay, '')
    .toLowerCase()
    .replace(weekday, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(firstDayOfRange, '');
  const parts =
    /^((?:19|20)\d\d)([01]\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+|\p{L}+/gu) ?? [];
  const [first = '', second = '', third = ''] = parts;
  const toMonth = (word: string) =>
    word.length < 3 ? word : String(monthNames.findIndex((name) => name.startsWith(word)) + 1);
  const inBothOrders = (day?: string) => ({ day_first: day, month_first: day });

  // A date that has lost its format shows as Excel's count of days. Four digits would be a year.
  if (/^\d{5}(?:\.\d+)?$/.test(text)) {
    return inBothOrders(dayjs.utc('1899-12-30').add(Number(first), 'day').format(isoDayFormat));
  }
  if (parts.length !== 3) return inBothOrders();
  if (/^\d{4}$/.test(first)) return inBothOrders(toDay(first, toMonth(second), third, latestDay));
  if (/\D/.test(first)) return inBothOrders(toDay(third, toMonth(first), second, latestDay));
  if (/\D/.test(second)) return inBothOrders(toDay(third, toMonth(second), first, latestDay));
  return {
    day_first: toDay(third, second, first, latestDay),
    month_first: toDay(third, first, second, latestDay),
  };
}

export interface DateColumn {
  /** Reads one of the column's cells as YYYY-MM-DD. */
  read(cell: string): Reading;
  /** Whether some cell has two meanings, and the other cells do not settle which is right. */
  isAmbiguous: boolean;
}

/** Fewer may all fall in the first twelve days of a month by chance. */
const minSwappedDates = 3;

/**
 * An Excel that expects the month first stores a typed 03/04/1985 as 4 March, and leaves 25/04/1985
 * as text, and vice versa. In a column with that pattern, each stored date gets both meanings.
 */
function addSwappedMeanings(meanings: Map<string, Meanings>): boolean {
  const isStored = (cell: string) => /^\d{4}-\d\d-\d\d$/.test(cell);
  const stored = [...meanings.keys()].filter(isStored);
  const typed = [...meanings].flatMap(([cell, each]) =>
    /^\d\d?[/.-]\d\d?[/.-]\d+$/.test(cell) && listDays(each).length > 0 ? each : [],
  );
  const isDayFirst = typed.every((each) => !each.month_first);
  const isMonthFirst = typed.every((each) => !each.day_first);
  if (isDayFirst === isMonthFirst || stored.length < minSwappedDates) return false;
  const swap = (day: string) => day.replace(/(-\d\d)(-\d\d)$/, '$2$1');
  if (!stored.every((day) => isDay(day) && isDay(swap(day)))) return false;
  for (const day of stored) {
    const [day_first, month_first] = isDayFirst ? [swap(day), day] : [day, swap(day)];
    meanings.set(day, { day_first, month_first });
  }
  return true;
}

/** Unless the admin has chosen, 03/04/2024 takes the order of the column's dates like 25/04/2024. */
export function readDateColumn(
  cells: string[],
  latestDay: string,
  chosenOrder: DateOrder | '' = '',
): DateColumn {
  const meanings = new Map(
    [...new Set(cells)].map((cell) => [cell, listMeanings(cell, latestDay)]),
  );
  const maySwap = addSwappedMeanings(meanings);
  const all = [...meanings.values()];
  const hasDayFirst = all.some((each) => each.day_first && !each.month_first);
  const hasMonthFirst = all.some((each) => each.month_first && !each.day_first);
  const isSettled = hasDayFirst !== hasMonthFirst && !maySwap;
  const order = chosenOrder || (isSettled && (hasDayFirst ? 'day_first' : 'month_first'));

  return {
    isAmbiguous: !isSettled && all.some((each) => listDays(each).length > 1),
    read(cell) {
      const meaning = meanings.get(cell) ?? listMeanings(cell, latestDay);
      const [day, otherDay] = listDays(meaning);
      if (!day) return { reason: `${quote(cell)} is not a date with a day, a month and a year` };
      if (!otherDay) return { value: day };
      if (order) return { value: meaning[order] ?? day };
      return {
        reason: `${quote(cell)} may be ${formatLongDay(day)} or ${formatLongDay(otherDay)}. Choose the order of dates to settle that`,
      };
    },
  };
}

const listDays = ({ day_first, month_first }: Meanings) =>
  [...new Set([day_first, month_first])].filter((day) => day !== undefined);
