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

const customDatesLabel = 'Choose dates...';

export function PeriodPicker({ record, ...props }: Props & { record: CpdRecord }): ReactNode {
  const { period, onChange } = props;
  const id = useId();
  const [choosing, setChoosing] = useState(false);
  const periods = getPresetPeriods(record);
  const [name = formatPeriod(period)] =
    Object.entries(periods).find(([, { from, to }]) => from === period.from && to === period.to) ??
    [];

  return (
    <div className={styles.period}>
      <label htmlFor={id}>Period</label>
      <NativeSelect
        id={id}
        value={name}
        options={[...Object.keys(periods), customDatesLabel]}
        onChange={({ target }) => {
          const selected = periods[target.value];
          if (selected) onChange(selected);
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

function getPresetPeriods({ today, progress }: CpdRecord): Record<string, RecordPeriod> {
  const getYearPeriod = (yearsAgo: number): RecordPeriod => {
    const day = dayjs.utc(today).subtract(yearsAgo, 'year');
    return {
      from: day.startOf('year').format(isoDayFormat),
      to: day.endOf('year').format(isoDayFormat),
    };
  };
  return {
    'All time': { from: '', to: '' },
    'This year': getYearPeriod(0),
    'Last year': getYearPeriod(1),
    ...(progress && { 'This cycle': { from: progress.from, to: progress.to } }),
  };
}

function formatPeriod({ from, to }: RecordPeriod): string {
  if (from && to) return `${formatDay(from)} to ${formatDay(to)}`;
  return from ? `From ${formatDay(from)}` : `Up to ${formatDay(to)}`;
}

function DatesDialog({ period, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: recordPeriod,
    initialValues: period,
    onSubmit(selected) {
      onChange(selected);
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
