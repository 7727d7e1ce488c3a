import type { CertificateWait } from '@vetportal/contract/certificate-waits';
import { lazy } from '@vetportal/module-kit';
import { Suspense, type ReactNode } from 'react';

const LicenceForm = lazy(async () => ({
  default: (await import('@vetportal/shared-ui/licence')).LicenceForm,
}));

/** The form for a vet's licence details, if `waits` has one of them. */
export function AwaitedLicenceForm({ waits }: { waits: CertificateWait[] }): ReactNode {
  if (waits.every((wait) => wait === 'evaluation')) return null;
  return (
    <Suspense>
      <LicenceForm required={['registration_number', 'licence_expires_on']} />
    </Suspense>
  );
}
