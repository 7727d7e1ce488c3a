import { getCountryFromHostname } from '@vetportal/contract/countries';
import indiaMark from './logo-india.svg';
import philippinesMark from './logo-philippines.svg';

export const isPhilippineHost = getCountryFromHostname(location.hostname) === 'Philippines';

export const defaultLogoUrl = isPhilippineHost ? philippinesMark : indiaMark;
