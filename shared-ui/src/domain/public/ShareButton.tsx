import { useHost } from '@vetportal/module-kit';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../primitives/button/Button';

interface Props extends ButtonProps {
  title: string;
  /** The public page's address within the portal. */
  path: string;
}

/** Opens the device's share sheet, or else copies the link. It shows only with public pages on. */
export function ShareButton({ title, path, ...button }: Props): ReactNode {
  const { publicPages, alert } = useHost();
  if (!publicPages) return null;

  async function share(): Promise<void> {
    const url = location.origin + path;
    try {
      // eslint-disable-next-line portal/browser-apis -- Without it, the link is copied below.
      await navigator.share({ title, url });
      return;
    } catch (error) {
      // The user closed the sheet. Anything else means that this browser has none.
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      alert({ severity: 'success', message: 'Link copied' });
    } catch {
      alert({ severity: 'warning', message: `Copy this link: ${url}`, seconds: 20 });
    }
  }

  return (
    <Button icon={<Share2 size={18} />} onClick={() => void share()} {...button}>
      Share
    </Button>
  );
}
