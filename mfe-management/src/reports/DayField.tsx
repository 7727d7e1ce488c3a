import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { Field, TextField, useField } from '@vetportal/shared-ui/form';
import { useWideScreen } from '@vetportal/shared-ui/page';
import ThemedFrame from '@vetportal/shared-ui/ThemedFrame';
import { DatePicker } from 'antd';
import type { ReactNode } from 'react';

/** The first is shown, and any may be typed. A browser's own picker may put the month first. */
const formats = ['DD-MMM-YYYY', 'DD-MM-YYYY', 'DD/MM/YYYY', isoDayFormat];

/** A form field whose value is a day as YYYY-MM-DD, or empty. */
export function DayField({ name, label }: { name: string; label: string }): ReactNode {
  const [{ value }, , { setValue }] = useField<string>(name);
  // The calendar is wider than a phone, whose own picker serves better.
  if (!useWideScreen()) return <TextField name={name} label={label} type="date" />;
  return (
    <Field name={name} label={label}>
      {(control) => (
        <ThemedFrame>
          <DatePicker
            {...control}
            format={formats}
            placeholder="dd-mmm-yyyy"
            status={control['aria-invalid'] ? 'error' : ''}
            value={value ? dayjs(value) : null}
            onChange={(day) => void setValue(day?.format(isoDayFormat) ?? '')}
          />
        </ThemedFrame>
      )}
    </Field>
  );
}
