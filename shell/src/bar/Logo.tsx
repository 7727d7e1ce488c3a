import { getLogoForm } from '@vetportal/contract/page-branding';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useBranding } from '../branding/branding-store';
import { defaultLogoUrl, isPhilippineHost } from './default-logo';

const defaultLogo = { url: defaultLogoUrl, width: 36, height: 36 };

export function Logo(): ReactNode {
  const branding = useBranding();
  const { url, width, height } = branding.logo ?? defaultLogo;
  return (
    <Link to="/" data-logo={getLogoForm(branding)}>
      <img src={url} alt="" width={width} height={height} />
      <span>
        {branding.name} {isPhilippineHost && <small>Philippines</small>}
      </span>
    </Link>
  );
}
