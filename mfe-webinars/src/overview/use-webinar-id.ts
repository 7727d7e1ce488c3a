import { useSearchParams } from '@vetportal/module-kit/router';
import { readId } from '@vetportal/shared-ui/navigation';

/** The `?id=` query parameter, or null if it is missing or invalid. */
export function useWebinarId(): number | null {
  const [address] = useSearchParams();
  return readId(address.get('id'));
}
