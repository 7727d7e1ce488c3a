import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Each import that the shell provides, mapped to the package that gives its version. */
const libraries = {
  react: 'react',
  'react-dom': 'react-dom',
  'react-dom/client': 'react-dom',
  '@vetportal/module-kit/router': 'react-router-dom',
  // Two copies would remove each other's style elements.
  '@ant-design/cssinjs': '@ant-design/cssinjs',
};

/** Maps each shared library's import path to a value computed from its installed version. */
export function mapSharedLibraries<T>(
  toValue: (version: string, request: string) => T,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(libraries).map(([request, name]) => {
      const { version } = require(`${name}/package.json`) as { version: string };
      return [request, toValue(version, request)];
    }),
  );
}

/** A module accepts any later release of the same major version, and ignores patch numbers. */
export function toCaretRange(version: string): string {
  return `^${version.replace(/\.\d+$/, '.0')}`;
}
