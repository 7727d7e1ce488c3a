import { useHost } from '@vetportal/module-kit';
import { useCallback } from 'react';
import { withoutSignature } from '../../primitives/signed-url';

interface OpenedCertificate {
  /** What it is for, such as `course/7`. A newer certificate for the same replaces the older. */
  activity: string;
  title: string;
  path: string;
  url: string;
}

/** Returns a function that keeps a certificate's PDF on the device, unless it is there. */
export function useSavedCertificate(): (certificate: OpenedCertificate) => void {
  const { offline } = useHost();
  return useCallback(
    ({ activity, title, path, url }) => {
      if (!offline?.canSave) return;
      const { connected, files } = offline.getState();
      if (!connected || files.includes(withoutSignature(url))) return;
      const plan = {
        id: `certificate/${activity}`,
        title: `Certificate: ${title}`,
        path,
        extent: null,
        files: [{ url, bytes: 0 }],
        reads: [],
      };
      // The vet did not ask for this, so a failure is not theirs to hear of.
      offline.save(plan).catch(() => undefined);
    },
    [offline],
  );
}
