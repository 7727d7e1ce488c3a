import type { ParcelProps } from '@vetportal/contract/host';
import React, { useEffect } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import type { ModuleDeclaration } from './declaration';
import { clearQueryCache } from './HostProvider';
import { resetFailedLoads } from './lazy';
import { loadFirstScreen, ModuleRoot } from './ModuleRoot';

/** A single-spa parcel that also carries its declaration, for the build to read. */
export type Module = ReactAppOrParcel<ParcelProps> & { declaration: ModuleDeclaration };

/** Makes the default export of a module's `src/module.ts`. */
export function defineModule(declaration: ModuleDeclaration): Module {
  const parcel = singleSpaReact<ParcelProps>({
    React,
    ReactDOMClient,
    rootComponent: (props) => <ModuleRoot {...props} declaration={declaration} />,
    errorBoundary: (error, _info, { onCrash }) => (
      <CrashReporter error={error} declaration={declaration} onCrash={onCrash} />
    ),
  });
  const mount: typeof parcel.mount = async (props) => {
    await loadFirstScreen({ ...props, declaration });
    await parcel.mount(props);
  };
  // On a slow network, mounting takes longer than single-spa's default warning threshold of 1 s.
  const timeouts = { mount: { millis: 120_000, warningMillis: 60_000 } };
  return Object.assign({ ...parcel, mount, declaration }, { timeouts });
}

interface CrashReporterProps extends Pick<ParcelProps, 'onCrash'> {
  error: unknown;
  declaration: ModuleDeclaration;
}

function CrashReporter({ error, declaration, onCrash }: CrashReporterProps): null {
  useEffect(() => {
    // A failed import or a cached response may have caused the crash, and would crash a retry too.
    resetFailedLoads();
    clearQueryCache(declaration);
    onCrash(error);
  }, [error, declaration, onCrash]);
  return null;
}
