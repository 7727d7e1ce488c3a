import { getCountryFromHostname } from '@vetportal/contract/countries';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import indiaMark from './logo-india.svg';
import philippinesMark from './logo-philippines.svg';

export function Logo(): ReactNode {
  const philippines = getCountryFromHostname(location.hostname) === 'Philippines';
  return (
    <Link to="/" data-logo>
      <img src={philippines ? philippinesMark : indiaMark} alt="" width={36} height={36} />
      <span>Vet Portal {philippines && <small>Philippines</small>}</span>
    </Link>
  );
}
