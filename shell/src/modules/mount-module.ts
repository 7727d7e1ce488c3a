import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { mountRootParcel, type Parcel } from 'single-spa';
import { loadModule } from './load-module';

export interface MountedModule {
  update(props: ParcelProps): void;
  unmount(): void;
}

/** Loads and mounts a release. Lifecycle steps are queued: single-spa rejects concurrent ones. */
export function mountModule(
  release: Release,
  container: HTMLElement,
  firstProps: ParcelProps,
  onMounted: () => void,
): MountedModule {
  // A separate element, because a retry mounts again before this one has finished unmounting.
  const domElement = container.appendChild(document.createElement('div'));
  let latestProps = firstProps;
  let renderedProps = firstProps;
  let active = true;
  let parcel: Parcel | undefined;
  let steps = Promise.resolve();

  function enqueue(step: () => Promise<unknown> | undefined): void {
    steps = steps.then(step).then(
      () => undefined,
      (error: unknown) => {
        if (active) latestProps.onCrash(error);
      },
    );
  }

  enqueue(async () => {
    const config = await loadModule(release);
    if (!active) return;
    renderedProps = latestProps;
    parcel = mountRootParcel(config, { ...renderedProps, domElement });
    await Promise.all([parcel.loadPromise, parcel.bootstrapPromise, parcel.mountPromise]);
    onMounted();
  });

  return {
    update(props) {
      latestProps = props;
      enqueue(() => {
        if (!active || renderedProps === latestProps) return;
        renderedProps = latestProps;
        return parcel?.update?.({ ...renderedProps, domElement });
      });
    },
    unmount() {
      active = false;
      domElement.remove();
      enqueue(() => (parcel?.getStatus() === 'MOUNTED' ? parcel.unmount() : undefined));
    },
  };
}
