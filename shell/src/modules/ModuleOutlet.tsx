import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { CloudOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import styles from '../controls.module.css';
import { mountModule, type MountedModule } from './parcel';

type Props = Omit<ParcelProps, 'onCrash'> & { release: Release };

/** Shows a module, and contains its failure: only this part of the page is lost. */
export function ModuleOutlet(props: Props): ReactNode {
  // A failure belongs to one visit, so following any link tries the module again.
  const visit = props.host.location.key;
  const [failedVisit, setFailedVisit] = useState<string>();
  if (failedVisit !== undefined && failedVisit !== visit) setFailedVisit(undefined);

  if (failedVisit !== visit) {
    const onCrash = (error: unknown) => {
      console.error(`${props.release.name} ${props.release.version} failed`, error);
      setFailedVisit(visit);
    };
    return <Parcel {...props} onCrash={onCrash} />;
  }
  return (
    <div className={styles.notice} role="alert">
      <CloudOff size={40} strokeWidth={1.5} />
      <h1>This page could not be shown</h1>
      <p>Check your connection and try again. The rest of the portal still works.</p>
      <button
        className={styles.primary}
        onClick={() => {
          setFailedVisit(undefined);
        }}
      >
        Retry
      </button>
    </div>
  );
}

function Parcel({ release, ...props }: ParcelProps & { release: Release }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedModule>(null);
  const [ready, setReady] = useState(false);
  const presentProps = useEffectEvent(() => props);

  useEffect(() => {
    if (!container.current) return;
    const module = mountModule(release, container.current, presentProps(), () => {
      setReady(true);
    });
    mounted.current = module;
    return () => {
      module.unmount();
    };
  }, [release]);

  useEffect(() => {
    mounted.current?.update(props);
  });

  return (
    <>
      <div ref={container} data-module={release.name} data-version={release.version} />
      {!ready && <div role="status" aria-label="Loading" data-loading />}
    </>
  );
}
