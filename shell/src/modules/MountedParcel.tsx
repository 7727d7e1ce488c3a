import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { PagePlaceholder } from '../PagePlaceholder';
import { repeatDeferredClick } from '../prerender/deferred-click';
import { claimPrerenderedPage } from '../prerender/prerendered-page';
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
  const [page] = useState(() => claimPrerenderedPage(release, props.show));
  const [firstLocation] = useState(props.host.location);
  // After a navigation, the HTML is of another address, and the module renders afresh.
  const prerenderedWith = props.host.location === firstLocation ? page?.responses : undefined;
  const parcelProps = { ...props, prerenderedWith };
  const getLatestProps = useEffectEvent(() => ({ release, parcelProps }));

  useEffect(() => {
    const element = page?.element ?? container.current;
    if (!element) return;
    const { release, parcelProps } = getLatestProps();
    const load = () => loadModule(release);
    const domElement = page?.element.querySelector('div') ?? undefined;
    const onMounted = () => {
      setReady(true);
      // After the page's own first updates, such as a form's reading of what was typed.
      if (page) setTimeout(repeatDeferredClick, 0, page.element);
    };
    const module = mountModule(load, element, parcelProps, onMounted, domElement);
    mounted.current = module;
    return () => {
      module.unmount();
      page?.element.remove();
    };
  }, [page]);

  useEffect(() => {
    mounted.current?.update(parcelProps);
  });

  if (page) return null;
  return (
    <>
      <div ref={container} data-module={release.name} data-version={release.version} />
      {!ready && <PagePlaceholder heading={heading} />}
    </>
  );
}
