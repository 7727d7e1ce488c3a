import { editOrganisation } from '@vetportal/contract/organisation';
import type { Stage } from './stage';

export async function nameOrganisation({ admin }: Stage): Promise<void> {
  const body = { name: 'Vet Portal Academy (demo)', contact_address: 'help@demo.example' };
  await admin.call(editOrganisation, { body });
}
