import type { ParcelProps } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { mountRootParcel, type Parcel } from 'single-spa';
import { loadModule } from './loading';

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
  let latest = firstProps;
  let shown = firstProps;
  let wanted = true;
  let parcel: Parcel | undefined;
  let steps = Promise.resolve();

  function queue(step: () => Promise<unknown> | undefined): void {
    steps = steps.then(step).then(
      () => undefined,
      (error: unknown) => {
        if (wanted) latest.onCrash(error);
      },
    );
  }

  queue(async () => {
    const config = await loadModule(release);
    if (!wanted) return;
    shown = latest;
    parcel = mountRootParcel(config, { ...shown, domElement });
    await Promise.all([parcel.loadPromise, parcel.bootstrapPromise, parcel.mountPromise]);
    onMounted();
  });

  return {
    update(props) {
      latest = props;
      queue(() => {
        if (!wanted || shown === latest) return;
        shown = latest;
        return parcel?.update?.({ ...shown, domElement });
      });
    },
    unmount() {
      wanted = false;
      domElement.remove();
      queue(() => (parcel?.getStatus() === 'MOUNTED' ? parcel.unmount() : undefined));
    },
  };
}
