import { useSearchParams } from '@vetportal/module-kit/router';
import { readId } from '@vetportal/shared-ui/navigation';

/** The `?id=` of the address, if it could be one. */
export function useWebinarId(): number | null {
  const [address] = useSearchParams();
  return readId(address.get('id'));
}
