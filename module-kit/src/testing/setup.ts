import { TextDecoder, TextEncoder } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import '@testing-library/jest-dom';
import { configure } from '@testing-library/dom';
import { pruneAntdStyles } from './prune-styles';

// Stubs for the browser APIs that jsdom lacks.
const noop = () => undefined;
class Observer {
  observe = noop;
  unobserve = noop;
  disconnect = noop;
}
// React's scheduler and antd post tasks this way. Node's own channel would keep Jest alive.
class MessageChannel {
  port1: { onmessage?: () => void } = {};
  port2 = { postMessage: () => setTimeout(() => this.port1.onmessage?.()) };
}
const computedStyle = window.getComputedStyle.bind(window);

Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  MessageChannel,
  ResizeObserver: Observer,
  IntersectionObserver: Observer,
  structuredClone: (value: unknown): unknown => deserialize(serialize(value)),
  scrollTo: noop,
  getComputedStyle(element: Element) {
    pruneAntdStyles();
    return computedStyle(element);
  },
  matchMedia: (media: string) => ({
    media,
    matches: false,
    addEventListener: noop,
    removeEventListener: noop,
  }),
});
Object.assign(Element.prototype, { scrollIntoView: noop });
Object.assign(URL, { createObjectURL: () => 'blob:test', revokeObjectURL: noop });
Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
  },
  close(this: HTMLDialogElement) {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});

// A CI machine may be running several other test processes.
configure({ asyncUtilTimeout: process.env.CI ? 30_000 : 10_000 });

// Jest raises this to 100, and React records a stack for each element that it creates.
Error.stackTraceLimit = 10;
