import { editBranding } from '@vetportal/contract/branding';
import { saveCertificateSettings } from '@vetportal/contract/certificate-waits';
import { countries } from '@vetportal/contract/countries';
import { editOrganisation } from '@vetportal/contract/organisation';
import type { DemoContext } from './context';

export async function setOrganisationDetails({ admin }: DemoContext): Promise<void> {
  const body = { name: 'Vet Portal Academy (demo)', contact_address: 'help@demo.example' };
  await admin.call(editOrganisation, { body: { ...body, public_pages: true } });
  await admin.call(editBranding, {
    body: { signatory_name: 'Dr Leela Demo', signatory_title: 'Director (demo data)' },
  });
  for (const country of countries) {
    const number = `DEMO-${country === 'India' ? 'IN' : 'PH'}-000 (not accredited)`;
    await admin.call(saveCertificateSettings, {
      body: { country, provider_accreditation_number: number, licence_required: false },
    });
  }
}
