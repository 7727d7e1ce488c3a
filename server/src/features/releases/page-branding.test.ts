import { readFileSync } from 'node:fs';
import { selectCountryMarkup } from '@vetportal/contract/page';
import { installPath } from '../../platform/install-folder';
import { applyBranding } from './page-branding';

const template = readFileSync(installPath('shell', 'src', 'index.html'), 'utf8');
const unset = { portalName: '', mainColor: '', logo: null, philippineLogo: null };
const render = (country, details) =>
  applyBranding(selectCountryMarkup(country, template), { ...unset, ...details }, country);

test('with nothing set, the page is unchanged', () => {
  expect(render('India', {})).toBe(selectCountryMarkup('India', template));
});

test.each(['India', 'Philippines'])(
  'nothing of the default is left in the page for %s',
  (country) => {
    const page = render(country, {
      portalName: '$& </head><i>',
      mainColor: '#7a1f3d',
      logo: 'a.png',
      logoShape: { width: 600, height: 100, isLight: false },
    });
    expect(page).not.toMatch(/Vet Portal|asset:(logo|india|philippines)|token:|<i>/);
    expect(page).toContain('<span>$&#38; &#60;/head&#62;&#60;i&#62;');
    expect(page).toContain('--vp-primary:#7a1f3d');
    expect(page).toContain('data-logo="wide-logo long-name"');
  },
);
