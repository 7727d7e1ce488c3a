import { recordPeriod, type CpdRecord, type RecordPeriod } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { Dialog } from '@vetportal/shared-ui/dialog';
import {
  FieldRow,
  Form,
  NativeSelect,
  SubmitOrCancel,
  TextField,
  useForm,
} from '@vetportal/shared-ui/form';
import { formatDay } from '@vetportal/shared-ui/format';
import { useId, useState, type ReactNode } from 'react';
import styles from './Record.module.css';

interface Props {
  period: RecordPeriod;
  onChange: (period: RecordPeriod) => void;
}

const otherDates = 'Choose dates...';

export function PeriodPicker({ record, ...props }: Props & { record: CpdRecord }): ReactNode {
  const { period, onChange } = props;
  const id = useId();
  const [choosing, setChoosing] = useState(false);
  const periods = namedPeriods(record);
  const [name = inWords(period)] =
    Object.entries(periods).find(([, { from, to }]) => from === period.from && to === period.to) ??
    [];

  return (
    <div className={styles.period}>
      <label htmlFor={id}>Period</label>
      <NativeSelect
        id={id}
        value={name}
        options={[...Object.keys(periods), otherDates]}
        onChange={({ target }) => {
          const chosen = periods[target.value];
          if (chosen) onChange(chosen);
          else setChoosing(true);
        }}
      />
      {choosing && (
        <DatesDialog
          {...props}
          onClose={() => {
            setChoosing(false);
          }}
        />
      )}
    </div>
  );
}

function namedPeriods({ today, progress }: CpdRecord): Record<string, RecordPeriod> {
  const wholeYear = (yearsAgo: number): RecordPeriod => {
    const day = dayjs.utc(today).subtract(yearsAgo, 'year');
    return {
      from: day.startOf('year').format(isoDayFormat),
      to: day.endOf('year').format(isoDayFormat),
    };
  };
  return {
    'All time': { from: '', to: '' },
    'This year': wholeYear(0),
    'Last year': wholeYear(1),
    ...(progress && { 'This cycle': { from: progress.from, to: progress.to } }),
  };
}

function inWords({ from, to }: RecordPeriod): string {
  if (from && to) return `${formatDay(from)} to ${formatDay(to)}`;
  return from ? `From ${formatDay(from)}` : `Up to ${formatDay(to)}`;
}

function DatesDialog({ period, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: recordPeriod,
    initialValues: period,
    onSubmit(chosen) {
      onChange(chosen);
      onClose();
      return Promise.resolve();
    },
  });
  return (
    <Dialog title="Choose dates" onClose={onClose}>
      <Form form={form} disposable>
        <FieldRow>
          <TextField name="from" label="From" type="date" />
          <TextField name="to" label="To" type="date" />
        </FieldRow>
        <SubmitOrCancel onCancel={onClose}>Apply</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
