import type { DataSchema, DataValues } from '@vetportal/contract/data';

const maxShownLength = 100;

function formatValue(value: unknown): string {
  const characters = [...(JSON.stringify(value) ?? 'none')];
  const ellipsis = characters.length > maxShownLength ? '…' : '';
  return characters.slice(0, maxShownLength).join('') + ellipsis;
}

const getLabel = (schema: DataSchema, name: string) => schema.properties[name]?.title ?? name;

/** A row's fields, for the audit log. */
export function describeValues(schema: DataSchema, values: DataValues): string {
  return Object.entries(values)
    .map(([name, value]) => `${getLabel(schema, name)} ${formatValue(value)}`)
    .join(', ');
}

/** The old and new value of each field that differs, for the audit log. */
export function describeChanges(schema: DataSchema, before: DataValues, after: DataValues): string {
  const changes = Object.keys({ ...before, ...after })
    .filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .map(
      (name) =>
        `${getLabel(schema, name)} from ${formatValue(before[name])} to ${formatValue(after[name])}`,
    );
  return changes.join(', ') || 'no change';
}
