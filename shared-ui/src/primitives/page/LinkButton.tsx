import { useNavigate } from '@vetportal/module-kit/router';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../button/Button';

/** A link within the portal that looks like a button. */
export function LinkButton({ to, ...props }: ButtonProps & { to: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <Button
      {...props}
      href={to}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        void navigate(to);
      }}
    />
  );
}
