import { dayjs } from '@vetportal/contract/dayjs';
import { isDay } from '@vetportal/contract/days';
import { periods } from '@vetportal/contract/lists';
import { lazy } from '@vetportal/module-kit';
import { Select } from 'antd';
import { ChevronDown } from 'lucide-react';
import { Suspense, useId, useState, type ReactNode } from 'react';
import ThemedFrame from '../../theme/ThemedFrame';
import { NativeSelect } from '../form/NativeSelect';
import styles from './ListControls.module.css';
import type { FilterValues } from './use-list';

const CustomRangeDialog = lazy(async () => ({
  default: (await import('./CustomRangeDialog')).CustomRangeDialog,
}));

export interface Filter {
  /** Its query-string parameter, which `List` also reads its values by. */
  name: string;
  label: string;
  /** The options of a multi-select. Undefined while they load. */
  options?: string[];
  /** What to show for an option, where that is not its value. */
  labels?: Record<string, string>;
  /** Renders a single checkbox instead, such as "Bookmarked". */
  toggle?: boolean;
}

export interface FilterSet {
  /** The label of the time filter. Without one there is none. */
  periodLabel?: string;
  /** Whether the time filter also offers a range of months. */
  customRange?: boolean;
  filters?: Filter[];
}

interface Props extends FilterSet {
  draft: FilterValues;
  onChange: (draft: FilterValues) => void;
}

export function FilterFields(props: Props): ReactNode {
  const { periodLabel, filters = [], draft, onChange } = props;
  const id = useId();
  return (
    <>
      {periodLabel && <PeriodField {...props} />}
      {filters.map(({ name, label, options, labels, toggle }) =>
        toggle ? (
          <label key={name} className={styles.toggle}>
            <input
              type="checkbox"
              checked={Boolean(draft[name]?.length)}
              onChange={({ target }) => {
                onChange({ ...draft, [name]: target.checked ? ['yes'] : [] });
              }}
            />
            {label}
          </label>
        ) : (
          <div key={name} className={styles.filter}>
            <label htmlFor={`${id}-${name}`}>{label}</label>
            <ThemedFrame>
              <Select
                id={`${id}-${name}`}
                mode="multiple"
                placeholder="All"
                suffix={<ChevronDown size={18} color="var(--vp-ink-soft)" />}
                maxTagCount="responsive"
                popupMatchSelectWidth={260}
                notFoundContent="No data found"
                options={options?.map((value) => ({ value, label: labels?.[value] ?? value }))}
                showSearch={{ optionFilterProp: 'label' }}
                value={draft[name] ?? []}
                onChange={(values: string[]) => {
                  onChange({ ...draft, [name]: values });
                }}
              />
            </ThemedFrame>
          </div>
        ),
      )}
    </>
  );
}

const customRangeLabel = 'Custom range…';

/** "Jan 2026", "Jan – Mar 2026" or "Dec 2025 – Mar 2026". */
function formatMonthRange(from: string, to: string): string {
  const [first, last] = [dayjs.utc(from), dayjs.utc(to)];
  const end = last.format('MMM YYYY');
  if (first.isSame(last, 'month')) return end;
  return `${first.format(first.isSame(last, 'year') ? 'MMM' : 'MMM YYYY')} – ${end}`;
}

function PeriodField({ periodLabel, customRange, draft, onChange }: Props): ReactNode {
  const id = useId();
  const [pickingRange, setPickingRange] = useState(false);
  const [from = '', to = ''] = [draft.from?.[0], draft.to?.[0]];
  const hasRange = isDay(from) && isDay(to);
  return (
    <div className={styles.filter}>
      <label htmlFor={id}>{periodLabel}</label>
      <NativeSelect
        id={id}
        options={customRange ? [...periods, customRangeLabel] : periods}
        value={hasRange ? formatMonthRange(from, to) : (draft.period?.[0] ?? 'All time')}
        onChange={({ target: { value } }) => {
          if (value === customRangeLabel) setPickingRange(true);
          else
            onChange({ ...draft, period: value === 'All time' ? [] : [value], from: [], to: [] });
        }}
      />
      {pickingRange && (
        <Suspense>
          <CustomRangeDialog
            onClose={() => {
              setPickingRange(false);
            }}
            onChoose={(first, last) => {
              onChange({ ...draft, period: [], from: [first], to: [last] });
            }}
          />
        </Suspense>
      )}
    </div>
  );
}
