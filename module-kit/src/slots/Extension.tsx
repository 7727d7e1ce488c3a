import type { MountedExtension } from '@vetportal/contract/host';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { useHost } from '../host';
import type { ExtensionOf } from './use-extensions';

interface Props<Params extends object> {
  extension: ExtensionOf<Params>;
  params: NoInfer<Params>;
  /** Gives the box this height for good. Without it, the box ends up as tall as its content. */
  height?: number;
  /** Called when every release of the extension has failed. */
  onFailure?: () => void;
}

/** Shows one extension, in a box that confines it. The shell's CSS styles the `data-` attributes. */
export function Extension<Params extends object>(props: Props<Params>): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const { id, version } = props.extension;
  return (
    <ExtensionBox
      key={`${id} ${version} ${attempt}`}
      {...props}
      onRetry={() => setAttempt(attempt + 1)}
    />
  );
}

function ExtensionBox<Params extends object>({
  extension,
  params,
  height,
  onFailure,
  onRetry,
}: Props<Params> & { onRetry: () => void }): ReactNode {
  const host = useHost();
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedExtension>(undefined);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  const [fitsContent, setFitsContent] = useState(false);

  const fail = useEffectEvent(() => {
    setState('failed');
    setFitsContent(false);
    onFailure?.();
  });
  const mount = useEffectEvent((element: HTMLElement, callbacks: { onFailure: () => void }) =>
    host.slots?.mount(extension, element, {
      host,
      params,
      ...callbacks,
      onReady() {
        setState('ready');
        // Leaving the reserved height would move what follows, so it is kept if that is in view.
        setFitsContent((element.parentElement?.getBoundingClientRect().bottom ?? 0) > innerHeight);
      },
    }),
  );

  useEffect(() => {
    if (!container.current) return;
    const current = mount(container.current, { onFailure: () => fail() });
    mounted.current = current;
    return () => current?.unmount();
  }, []);
  useEffect(() => mounted.current?.update({ host, params }), [host, params]);

  return (
    <div
      data-extension={extension.id}
      data-state={state}
      data-fit={(fitsContent && height === undefined) || undefined}
      style={
        height === undefined
          ? undefined
          : ({ '--extension-height': `${height}px` } as CSSProperties)
      }
    >
      <div ref={container} />
      {state === 'loading' && <div role="status" aria-label="Loading" data-loading />}
      {state === 'failed' && (
        <p role="status">
          This part could not be shown. <button onClick={onRetry}>Retry</button>
        </p>
      )}
    </div>
  );
}
