import type { Lesson } from '@vetportal/contract/learning';
import { formatDuration } from '@vetportal/shared-ui/format';

export function formatResumeHint({
  position,
  file_type: type,
}: Pick<Lesson, 'position' | 'file_type'>): string {
  if (!position) return 'Up next';
  return `You stopped at ${type === 'Reading Material' ? `page ${position}` : formatDuration(position)}`;
}
