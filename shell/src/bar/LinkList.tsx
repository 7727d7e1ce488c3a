import type { ManifestLink } from '@vetportal/contract/manifest';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

interface Props {
  links: Pick<ManifestLink, 'path' | 'label'>[];
  onFollow?: () => void;
}

export function LinkList({ links, onFollow }: Props): ReactNode {
  return links.map(({ path, label }) => (
    <NavLink key={path} to={path} onClick={onFollow}>
      {label}
    </NavLink>
  ));
}
