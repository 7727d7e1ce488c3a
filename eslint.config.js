import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import a11y from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browserApisRule } from './scripts/lint/browser-apis.js';
import { browserStylesProcessor } from './scripts/lint/browser-styles.js';

const root = import.meta.dirname;
const modules = readdirSync(root).filter((name) => name.startsWith('mfe-'));
const features = readdirSync(`${root}/server/src/features`).filter((name) => !name.includes('.'));
const tests = ['**/*.test.{ts,tsx}', 'cypress/**/*.js', 'test-support/**/*.js'];

/** Each package, from the bottom up, and the others that its source may import. */
const mayImport = {
  contract: [],
  'module-kit': ['contract'],
  'shared-ui': ['contract', 'module-kit'],
  shell: ['contract', 'module-kit', 'shared-ui'],
  server: ['contract'],
  ...Object.fromEntries(modules.map((name) => [name, ['contract', 'module-kit', 'shared-ui']])),
  'test-support': ['contract', 'server'],
};
/** These are above every package, and nothing imports them. */
const programs = ['bench', 'cypress', 'scripts', 'system'];

/** Code in `target` may import each feature's index.ts, the list of features, and `ownFolders`. */
const restrictFeatureImports = (target, ownFolders = []) => ({
  target,
  from: 'server/src/features',
  except: [...features.map((name) => `${name}/index.ts`), 'all.ts', ...ownFolders],
  message: 'Reach a feature through its index.ts.',
});

/** The import rules. A test, unlike source, may also import test-support. */
const listZones = (alsoAllowed) => [
  ...Object.entries(mayImport).map(([name, allowed]) => ({
    // Not the kit's template, which is a module.
    target: name === 'module-kit' ? 'module-kit/src' : name,
    from: Object.keys(mayImport).filter(
      (other) => ![name, ...allowed, ...alsoAllowed].includes(other),
    ),
    message: `${name} may import ${allowed.join(', ') || 'no other package'}.`,
  })),
  ...[...Object.keys(mayImport), ...programs].map((name) => ({
    target: name,
    from: programs.filter((other) => other !== name),
    message: 'Nothing imports from this folder. Put shared code in test-support.',
  })),
  {
    target: ['contract/src/host', 'contract/src/http'],
    from: 'contract/src/features',
    message: 'Only a feature’s calls import those of another.',
  },
  {
    target: 'shared-ui/src/primitives',
    from: 'shared-ui/src/domain',
    message: 'A primitive knows nothing of courses, articles or certificates.',
  },
  {
    target: 'server/src/platform',
    from: ['server/src/features', 'server/src/demo', 'server/src/commands'],
    message: 'The platform knows no feature.',
  },
  ...features.map((name) => restrictFeatureImports(`server/src/features/${name}`, [name])),
  restrictFeatureImports(['server/src/demo', 'server/src/commands']),
];

const restrictPaths = (alsoAllowed = []) => ({
  'import-x/no-restricted-paths': ['error', { basePath: root, zones: listZones(alsoAllowed) }],
});

export default defineConfig(
  { ignores: ['**/dist', '**/.cache', '.nx', 'contract/released/*.d.ts', 'data', 'data-demo'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.recommended, ts.configs.stylistic],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.js'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-relative-packages': 'error',
      ...restrictPaths(),
    },
  },
  {
    files: ['{module-kit,shared-ui,shell,mfe-*}/src/**/*.{ts,tsx}'],
    extends: [a11y.flatConfigs.recommended],
    plugins: { 'react-hooks': hooks },
    rules: {
      // Oxlint has the plugin's other recommended rules.
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      // Only dialogs use it, where the focus has to move anyway.
      'jsx-a11y/no-autofocus': 'off',
    },
  },
  {
    files: ['{shared-ui,mfe-*}/src/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'react-router-dom',
          message: 'Use @vetportal/module-kit/router, which the shell shares.',
        },
        {
          name: 'react',
          importNames: ['lazy'],
          message: 'Use the one of @vetportal/module-kit, with which Retry works.',
        },
      ],
    },
  },
  {
    files: ['contract/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!yup$|dayjs|\\.)',
              message: 'The contract depends on yup and dayjs alone.',
            },
          ],
        },
      ],
    },
  },
  {
    files: [
      '{contract,module-kit,shared-ui,shell,mfe-*}/src/**/*.{ts,tsx}',
      'module-kit/template/**/*.{ts,tsx}',
    ],
    ignores: [...tests, 'module-kit/src/{build,testing}/**', 'shell/src/install/**'],
    languageOptions: { parserOptions: { project: 'tsconfig.browser.json', tsconfigRootDir: root } },
    plugins: { portal: { rules: { 'browser-apis': browserApisRule } } },
    rules: { 'portal/browser-apis': 'error' },
  },
  { files: ['*/src/**/*.css'], processor: browserStylesProcessor },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: tests,
    plugins: { '@typescript-eslint': ts.plugin },
    languageOptions: {
      globals: {
        ...globals.browser,
        ...globals.mocha,
        cy: 'readonly',
        Cypress: 'readonly',
        expect: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-empty-function': 'off', ...restrictPaths(['test-support']) },
  },
);
