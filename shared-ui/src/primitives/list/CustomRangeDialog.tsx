import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat, parseDay } from '@vetportal/contract/days';
import { useState, type ReactNode } from 'react';
import { Button } from '../button/Button';
import { Dialog, DialogActions } from '../dialog/Dialog';
import { Input } from '../form/Input';
import { NativeSelect } from '../form/NativeSelect';
import { Notice } from '../page/Page';
import styles from './ListControls.module.css';

interface Month {
  month: string;
  year: string;
}

const months = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1),
  label: dayjs().month(index).format('MMMM'),
}));

const parseMonth = ({ month, year }: Month) => parseDay(`${year}-${month}`, 'YYYY-M');

interface Props {
  /** Gets the first day of the first month, and the last day of the last. */
  onChoose: (first: string, last: string) => void;
  onClose: () => void;
}

export function CustomRangeDialog({ onChoose, onClose }: Props): ReactNode {
  const [from, setFrom] = useState<Month>({ month: '', year: '' });
  const [to, setTo] = useState<Month>({ month: '', year: '' });
  const [error, setError] = useState<string>();

  function submit(): void {
    const [first, last] = [parseMonth(from), parseMonth(to)];
    if (!first || !last) {
      setError('Enter Valid dates');
      return;
    }
    if (first.isAfter(last)) {
      setError('From date should be less than to date');
      return;
    }
    onChoose(first.format(isoDayFormat), last.endOf('month').format(isoDayFormat));
    onClose();
  }

  return (
    <Dialog title="Select custom date range" width={400} onClose={onClose}>
      <MonthPicker label="From" value={from} onChange={setFrom} />
      <MonthPicker label="To" value={to} onChange={setTo} />
      {error && <Notice tone="error">{error}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="primary" onClick={submit}>
          OK
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function MonthPicker(props: {
  label: string;
  value: Month;
  onChange: (value: Month) => void;
}): ReactNode {
  const { label, value, onChange } = props;
  return (
    <fieldset className={styles.month}>
      <legend>{label}</legend>
      <NativeSelect
        aria-label={`${label} month`}
        placeholder="Month"
        options={months}
        value={value.month}
        onChange={({ target }) => {
          onChange({ ...value, month: target.value });
        }}
      />
      <Input
        aria-label={`${label} year`}
        placeholder="Year"
        inputMode="numeric"
        value={value.year}
        onChange={({ target }) => {
          onChange({ ...value, year: target.value.replace(/\D/g, '') });
        }}
      />
    </fieldset>
  );
}
