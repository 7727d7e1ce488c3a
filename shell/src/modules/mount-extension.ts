import type { ReleasedExtension } from '@vetportal/contract/extensions';
import type {
  ExtensionOptions,
  ExtensionParcelProps,
  MountedExtension,
} from '@vetportal/contract/host';
import { loadExtension } from './load-module';
import { mountModule, type MountedModule } from './mount-module';
import { reportFailure } from './report-failure';

/** Mounts the first candidate. If it fails, its own release is blamed, and the next is tried. */
export function mountExtension(
  candidates: readonly ReleasedExtension[],
  element: HTMLElement,
  { onReady, onFailure, ...firstProps }: ExtensionOptions,
): MountedExtension {
  let latestProps = firstProps;
  let current: { module: MountedModule<ExtensionParcelProps>; onCrash: OnCrash } | undefined;

  function unmount(): void {
    current?.module.unmount();
    current = undefined;
  }

  function mountCandidate(index: number): void {
    const candidate = candidates[index];
    if (!candidate) return onFailure();
    const { release, extension } = candidate;
    const isCurrent = () => current?.module === module;
    const onCrash: OnCrash = (error) => {
      if (!isCurrent()) return;
      void reportFailure(release, error);
      unmount();
      mountCandidate(index + 1);
    };
    const module = mountModule<ExtensionParcelProps>(
      () => loadExtension(release, extension.name),
      element,
      { ...latestProps, onCrash },
      () => isCurrent() && onReady(),
    );
    current = { module, onCrash };
    element.dataset.version = release.version;
  }

  mountCandidate(0);
  return {
    update(props) {
      latestProps = props;
      current?.module.update({ ...props, onCrash: current.onCrash });
    },
    unmount,
  };
}

type OnCrash = ExtensionParcelProps['onCrash'];
