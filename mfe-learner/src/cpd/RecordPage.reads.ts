import type { Input } from '@vetportal/contract/call';
import { cpdRecord, type RecordPeriod } from '@vetportal/contract/cpd';
import { read } from '@vetportal/module-kit/reads';

export const toRecordInput = (period: RecordPeriod): Input<typeof cpdRecord> => ({ query: period });

export default () => [read(cpdRecord, toRecordInput({ from: '', to: '' }))];
