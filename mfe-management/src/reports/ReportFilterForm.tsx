import { countries } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { reportFilters, type ReportFilters } from '@vetportal/contract/report-filters';
import { useLogin } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { Form, SelectField, SubmitButton, useForm } from '@vetportal/shared-ui/form';
import type { List } from '@vetportal/shared-ui/list';
import { useEffect, type ReactNode } from 'react';
import { DayField } from './DayField';
import styles from './Reports.module.css';

/** The filters in the page's address. */
export const getReportFilters = ({ period, getFilterValues }: List): ReportFilters => ({
  country: countries.find((country) => getFilterValues('country').includes(country)),
  from: period.start_date,
  to: period.end_date,
});

function getWholePeriod(unit: 'month' | 'year', unitsAgo: number) {
  const day = dayjs().subtract(unitsAgo, unit);
  return { from: day.startOf(unit).format(isoDayFormat), to: day.endOf(unit).format(isoDayFormat) };
}

export function ReportFilterForm({ list }: { list: List }): ReactNode {
  const { country = '', from, to } = getReportFilters(list);
  const { adminCountries = [] } = useLogin();
  const apply = (values: { country?: string; from: string; to: string }) => {
    list.setFilterValues({ country: [values.country ?? ''], from: [values.from], to: [values.to] });
  };
  const form = useForm({
    schema: reportFilters,
    initialValues: { country, from, to },
    onSubmit(values) {
      apply(values);
      return Promise.resolve();
    },
  });
  const { setValues } = form;
  // The address also changes with Back, and with "Show everything".
  useEffect(() => {
    void setValues({ country, from, to });
  }, [setValues, country, from, to]);

  const presets = {
    'This month': getWholePeriod('month', 0),
    'Last month': getWholePeriod('month', 1),
    'This year': getWholePeriod('year', 0),
    'Last year': getWholePeriod('year', 1),
    'All time': { from: '', to: '' },
  };
  return (
    <Form form={form} label="Filters" disposable>
      <div className={styles.filters}>
        {adminCountries.length > 1 && (
          <SelectField
            name="country"
            label="Country"
            options={[{ value: '', label: 'All countries' }, ...adminCountries]}
          />
        )}
        <DayField name="from" label="From" />
        <DayField name="to" label="To" />
        <SubmitButton type="default">Apply</SubmitButton>
      </div>
      <div className={styles.buttons} role="group" aria-label="Period">
        {Object.entries(presets).map(([label, period]) => {
          const isCurrent = period.from === from && period.to === to;
          return (
            <Button
              key={label}
              size="small"
              color={isCurrent ? 'primary' : 'default'}
              variant={isCurrent ? 'filled' : 'text'}
              aria-pressed={isCurrent}
              onClick={() => {
                apply({ country: form.values.country, ...period });
              }}
            >
              {label}
            </Button>
          );
        })}
      </div>
    </Form>
  );
}
