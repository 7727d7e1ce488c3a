// Jest's Node environment, with an ordinary global object. Jest's own sends every read of a global,
// such as `Object`, through a proxy, and Drizzle reads one for each part of each query. Jest's fake
// timers would patch the other object, so tests use the portal's clock.
import { constants, createContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Jest shares these with Node, so that a Buffer is an instance of them. */
const sharedClasses = ['ArrayBuffer', 'Uint8Array'];

export default class extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    super(...args);
    const global = createContext(constants.DONT_CONTEXTIFY);
    for (const name of Reflect.ownKeys(this.global)) {
      if (!Object.hasOwn(global, name) || sharedClasses.includes(name))
        global[name] = this.global[name];
    }
    global.global = global;
    global.Symbol.asyncDispose ??= Symbol.asyncDispose;
    global.Symbol.dispose ??= Symbol.dispose;
    this.context = this.global = global;
  }

  /** @param {{ name: string }} event @param {object} state */
  handleTestEvent({ name }, state) {
    if (name === 'setup') this.global.testRunnerState = state;
  }
}
