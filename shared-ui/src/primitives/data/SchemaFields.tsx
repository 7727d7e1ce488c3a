import type { DataSchema, FieldSchema } from '@vetportal/contract/data';
import type { ReactNode } from 'react';
import { CheckboxField, CheckboxGroupField, SelectField, TextAreaField, TextField } from '../form';

/** Text that may be longer than this gets several lines. */
const maxLineLength = 200;

/** A control for each field of a schema, inside a `Form` made by `useSchemaForm`. */
export function SchemaFields({ schema }: { schema: DataSchema }): ReactNode {
  return Object.entries(schema.properties).map(([name, field]) => (
    <SchemaField key={name} name={name} field={field} optional={!schema.required?.includes(name)} />
  ));
}

function SchemaField(props: { name: string; field: FieldSchema; optional: boolean }): ReactNode {
  const { name, field, optional } = props;
  const control = { name, label: field.title ?? name, hint: field.description, optional };
  switch (field.type) {
    case 'boolean':
      return <CheckboxField {...control} />;
    case 'array':
      return field.items.enum ? (
        <CheckboxGroupField {...control} options={field.items.enum} />
      ) : (
        <TextAreaField {...control} hint={control.hint ?? 'One on each line.'} counter={false} />
      );
    case 'string':
      if (field.enum) {
        const empty = optional ? [{ value: '', label: 'None' }] : [];
        return <SelectField {...control} options={[...empty, ...field.enum]} />;
      }
      if (field.format === 'date') return <TextField {...control} type="date" />;
      return (field.maxLength ?? 0) > maxLineLength ? (
        <TextAreaField {...control} maxLength={field.maxLength} />
      ) : (
        <TextField {...control} maxLength={field.maxLength} />
      );
    default: {
      // A phone's keypad for decimals may have no minus sign.
      const isPositive = (field.minimum ?? field.exclusiveMinimum ?? -1) >= 0;
      return <TextField {...control} inputMode={isPositive ? 'decimal' : undefined} />;
    }
  }
}
