import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { PagePlaceholder } from '../PagePlaceholder';
import { loadModule } from './load-module';
import { mountModule, type MountedModule } from './mount-module';

/** Mounts one release and ignores later changes of `release`, so its parent keys it by version. */
export function MountedParcel({
  release,
  heading,
  ...props
}: ParcelProps & { release: Release; heading?: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedModule>(null);
  const [ready, setReady] = useState(false);
  const getLatestProps = useEffectEvent(() => ({ release, props }));

  useEffect(() => {
    if (!container.current) return;
    const { release, props } = getLatestProps();
    const load = () => loadModule(release);
    const module = mountModule(load, container.current, props, () => {
      setReady(true);
    });
    mounted.current = module;
    return () => {
      module.unmount();
    };
  }, []);

  useEffect(() => {
    mounted.current?.update(props);
  });

  return (
    <>
      <div ref={container} data-module={release.name} data-version={release.version} />
      {!ready && <PagePlaceholder heading={heading} />}
    </>
  );
}
