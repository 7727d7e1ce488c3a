import type { Country } from '@vetportal/contract/countries';
import { isDay } from '@vetportal/contract/days';
import type { DateOrder, ImportKind, ImportResult } from '@vetportal/contract/imports';
import { useLogin } from '@vetportal/module-kit';
import { Input, NativeSelect } from '@vetportal/shared-ui/form';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { importers } from './importers';
import styles from './Imports.module.css';
import type { ImportChoices } from './use-import';

interface Props {
  kind: ImportKind;
  preview: ImportResult;
  choices: ImportChoices;
  onChange: (changes: Partial<ImportChoices>) => void;
}

const dateOrderOptions = [
  { value: 'day_first', label: 'Day first: 03/04 is 3 April' },
  { value: 'month_first', label: 'Month first: 03/04 is 4 March' },
];

export function ImportOptions(props: Props): ReactNode {
  const { kind, preview, choices, onChange } = props;
  const { adminCountries = [] } = useLogin();
  return (
    <>
      <div className={styles.options}>
        {preview.sheets.length > 1 && (
          <Choice
            label="Sheet"
            options={preview.sheets}
            value={choices.sheet || preview.sheet}
            onChange={({ target }) =>
              onChange({ sheet: target.value, columns: {}, date_order: '' })
            }
          />
        )}
        {kind === 'members' && adminCountries.length > 1 && (
          <Choice
            label="Country, where a row has none"
            options={[{ value: '', label: 'Skip such rows' }, ...adminCountries]}
            value={choices.country}
            onChange={({ target }) => onChange({ country: target.value as Country | '' })}
          />
        )}
        {kind === 'credits' && <DefaultDate {...props} />}
        {(preview.has_ambiguous_dates || choices.date_order) && (
          <Choice
            label="Order of dates"
            options={dateOrderOptions}
            value={choices.date_order}
            onChange={({ target }) => onChange({ date_order: target.value as DateOrder })}
          />
        )}
      </div>
      <ColumnChoices key={preview.sheet} {...props} />
    </>
  );
}

type ChoiceProps = ComponentProps<typeof NativeSelect> & { label: string; hint?: string };

function Choice({ label, hint, ...select }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <NativeSelect id={id} {...select} />
      {hint && <small>{hint}</small>}
    </div>
  );
}

function DefaultDate({ choices, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>Date, where a row has none</label>
      <Input
        id={id}
        type="date"
        defaultValue={choices.date}
        onChange={({ target: { value } }) => {
          // A year passes through 0002 and 0020 as it is typed.
          const date = isDay(value) ? value : '';
          if (date !== choices.date) onChange({ date });
        }}
      />
    </div>
  );
}

function ColumnChoices({ kind, preview, choices, onChange }: Props): ReactNode {
  const { fieldLabels } = importers[kind];
  const fields = Object.keys(fieldLabels);
  const [startsOpen] = useState(preview.created + preview.existing === 0);
  // The first correction fixes every field, so that no column moves by itself afterwards.
  const current: ImportChoices['columns'] = {
    ...Object.fromEntries(
      fields.map((field) => {
        const at = preview.columns.findIndex((column) => column.field === field);
        return [field, at < 0 ? null : at];
      }),
    ),
    ...choices.columns,
  };
  const getField = (at: number) => fields.find((field) => current[field] === at) ?? '';
  const unused = preview.columns.filter(({ example }, at) => example && !getField(at));
  const options = [
    { value: '', label: 'Not imported' },
    ...Object.entries(fieldLabels).map(([value, label]) => ({ value, label })),
  ];

  function choose(at: number, field: string): void {
    const previous = getField(at);
    onChange({
      columns: { ...current, ...(previous && { [previous]: null }), ...(field && { [field]: at }) },
    });
  }

  return (
    <details className={styles.columns} open={startsOpen}>
      <summary>
        Correct the columns
        {unused.length > 0 && (
          <small> Not imported: {unused.map(({ heading }) => heading).join(', ')}</small>
        )}
      </summary>
      <div className={styles.options}>
        {preview.columns.map(({ heading, example }, at) => (
          <Choice
            key={at}
            label={heading}
            hint={example}
            options={options}
            value={getField(at)}
            onChange={({ target }) => choose(at, target.value)}
          />
        ))}
      </div>
    </details>
  );
}
