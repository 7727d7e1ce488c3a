import { useSearchParams } from '@vetportal/module-kit/router';

/** The `?id=` of the address, if it could be one. */
export function useWebinarId(): number | null {
  const [address] = useSearchParams();
  const id = address.get('id') ?? '';
  return /^\d{1,9}$/.test(id) ? Number(id) : null;
}
