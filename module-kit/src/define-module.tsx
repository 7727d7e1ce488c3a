import type { ParcelProps } from '@vetportal/contract/host';
import React, { useEffect } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import type { ModuleDeclaration } from './declaration';
import { forgetFailedLoads } from './lazy';
import { ModuleRoot } from './ModuleRoot';

/** A single-spa parcel that also carries its declaration, for the build to read. */
export type Module = ReactAppOrParcel<ParcelProps> & { declaration: ModuleDeclaration };

/** Makes the default export of a module's `src/module.ts`. */
export function defineModule(declaration: ModuleDeclaration): Module {
  const parcel = singleSpaReact<ParcelProps>({
    React,
    ReactDOMClient,
    rootComponent: (props) => <ModuleRoot {...props} declaration={declaration} />,
    errorBoundary: (error, _info, { onCrash }) => <Crash error={error} onCrash={onCrash} />,
  });
  return { ...parcel, declaration };
}

function Crash({ error, onCrash }: { error: unknown } & Pick<ParcelProps, 'onCrash'>): null {
  useEffect(() => {
    forgetFailedLoads();
    onCrash(error);
  }, [error, onCrash]);
  return null;
}
