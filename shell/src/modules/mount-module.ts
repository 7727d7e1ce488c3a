import type { ParcelProps } from '@vetportal/contract/host';
import { mountRootParcel, type Parcel, type ParcelConfig } from 'single-spa';

export interface MountedModule<Props = ParcelProps> {
  update(props: Props): void;
  unmount(): void;
}

/** Loads and mounts a parcel. Lifecycle steps are queued: single-spa rejects concurrent ones. */
export function mountModule<Props extends Pick<ParcelProps, 'onCrash'>>(
  load: () => Promise<ParcelConfig<Props>>,
  container: HTMLElement,
  firstProps: Props,
  onMounted: () => void,
  // A separate element, because a retry mounts again before this one has finished unmounting.
  domElement = container.appendChild(document.createElement('div')),
): MountedModule<Props> {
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
    const config = await load();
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
