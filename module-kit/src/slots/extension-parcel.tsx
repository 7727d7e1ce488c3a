import type { ExtensionParcelProps } from '@vetportal/contract/host';
import React, { Fragment } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import { CrashReporter } from '../CrashReporter';
import type { ModuleDeclaration } from '../declaration';
import { HostProvider } from '../HostProvider';
import { retryChunkLoad } from '../retry-chunk-load';

/** Loads an extension's code. It gets a React root of its own, so that it crashes alone. */
export async function loadExtensionParcel(
  declaration: ModuleDeclaration,
  name: string,
): Promise<ReactAppOrParcel<ExtensionParcelProps>> {
  const extension = declaration.extensions?.find((each) => each.name === name);
  if (!extension) throw new Error(`This module has no extension named ${name}.`);
  const loadFrame = extension.framed === false ? undefined : declaration.frame;
  const [{ default: Component }, frame] = await Promise.all([
    retryChunkLoad(extension.component),
    loadFrame && retryChunkLoad(loadFrame),
  ]);
  const Frame = frame?.default ?? Fragment;

  return singleSpaReact<ExtensionParcelProps>({
    React,
    ReactDOMClient,
    rootComponent: ({ host, params }) => (
      <HostProvider host={host} cacheKey={declaration}>
        <Frame>
          <Component {...params} />
        </Frame>
      </HostProvider>
    ),
    errorBoundary: (error, _info, { onCrash }) => (
      <CrashReporter error={error} declaration={declaration} onCrash={onCrash} />
    ),
  });
}
