import { dayjs } from '@vetportal/contract/dayjs';
import { pluralize } from '@vetportal/contract/pluralize';
import { listModuleErrors, type ModuleError } from '@vetportal/contract/releases';
import { callPortal } from './portal-client';

export async function printModuleErrors(name: string, { json }: { json?: boolean }): Promise<void> {
  const errors = await callPortal(listModuleErrors, { query: { name } });
  if (json) console.log(JSON.stringify(errors, null, 2));
  else console.log(errors.map(formatError).join('\n\n') || `No errors of ${name} are recorded.`);
}

function formatError(error: ModuleError): string {
  const formatTime = (time: string) => dayjs.utc(time).format('YYYY-MM-DD HH:mm');
  const frames = error.stack.map(({ file, line, column }) => `${file}:${line}:${column}`);
  const details: [label: string, lines: (string | null)[]][] = [
    ['Source', error.source ? [error.source, error.code] : ['unknown']],
    ['Count', [`${pluralize(error.count, 'time')} in ${error.version}`]],
    ['Page', [error.pages.join(', ')]],
    ['Browser', [error.browsers.join(', ')]],
    ['Seen', [`first ${formatTime(error.first_seen)}, last ${formatTime(error.last_seen)} UTC`]],
    ['Stack', frames],
  ];
  const rows = details.flatMap(([label, lines]) =>
    lines.filter(Boolean).map((line, index) => `  ${(index ? '' : label).padEnd(9)}${line}`),
  );
  return [error.message || 'No message', ...rows].join('\n');
}
