import type { ParcelProps } from '@vetportal/contract/host';
import React from 'react';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import { CrashReporter } from './CrashReporter';
import type { ModuleDeclaration } from './declaration';
import { loadFirstScreen, ModuleRoot } from './ModuleRoot';
import { createOrHydrateRoot, prerenderedElements } from './prerender/hydration';
import { loadExtensionParcel } from './slots/extension-parcel';

/** A single-spa parcel that also carries its declaration, for the build to read. */
export type Module = ReactAppOrParcel<ParcelProps> & { declaration: ModuleDeclaration };

/** Makes the default export of a module's `src/module.ts`. */
export function defineModule(declaration: ModuleDeclaration): Module {
  const parcel = singleSpaReact<ParcelProps>({
    React,
    ReactDOMClient: { createRoot: createOrHydrateRoot },
    rootComponent: (props) => <ModuleRoot {...props} declaration={declaration} />,
    errorBoundary: (error, _info, { onCrash }) => (
      <CrashReporter error={error} declaration={declaration} onCrash={onCrash} />
    ),
  });
  const mount: typeof parcel.mount = async (props) => {
    await loadFirstScreen({ ...props, declaration });
    const { prerenderedWith, domElement } = props as ParcelProps & { domElement?: Element };
    if (prerenderedWith && domElement) prerenderedElements.add(domElement);
    await parcel.mount(props);
  };
  // On a slow network, mounting takes longer than single-spa's default warning threshold of 1 s.
  const timeouts = { mount: { millis: 120_000, warningMillis: 60_000 } };
  const loadExtension = (name: string) => loadExtensionParcel(declaration, name);
  return Object.assign({ ...parcel, mount, declaration }, { timeouts, loadExtension });
}
