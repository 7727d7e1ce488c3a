import { editBranding } from '@vetportal/contract/branding';
import { editOrganisation } from '@vetportal/contract/organisation';
import type { DemoContext } from './context';

export async function setOrganisationDetails({ admin }: DemoContext): Promise<void> {
  const body = { name: 'Vet Portal Academy (demo)', contact_address: 'help@demo.example' };
  await admin.call(editOrganisation, { body });
  await admin.call(editBranding, {
    body: { signatory_name: 'Dr Leela Demo', signatory_title: 'Director (demo data)' },
  });
}
