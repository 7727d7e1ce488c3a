import { useSearchParams } from '@vetportal/module-kit/router';
import { parseId } from '@vetportal/shared-ui/navigation';

/** The `?id=` query parameter, or null if it is missing or invalid. */
export function useWebinarId(): number | null {
  const [searchParams] = useSearchParams();
  return parseId(searchParams.get('id'));
}
