import { formatDay } from '@vetportal/shared-ui/format';
import type { ReactNode } from 'react';

export function Day({ day }: { day: string | null }): ReactNode {
  return day ? <time dateTime={day}>{formatDay(day)}</time> : '–';
}
