import { listLackingBrowsers, mayBeLacking } from './browser-support.js';

/** What `shell/src/browser/polyfills.ts` adds. */
const polyfilled = ['Array.toSorted', 'Array.toReversed', 'Array.toSpliced', 'AbortSignal.timeout'];

/**
 * The class or namespace that TypeScript's own libraries declare a member in.
 * @param {any} declaration
 * @returns {string}
 */
function getOwnerName({ parent }) {
  // A static member is in the type of a variable, and a namespace's is in its block.
  const owner = parent.name ?? parent.parent?.name ?? parent.parent?.parent?.parent?.name;
  return (owner?.text ?? 'Window')
    .replace(/^Readonly|Constructor$/, '')
    .replace('IteratorObject', 'Iterator');
}

/**
 * Reports a built-in that a supported browser lacks, unless its file tests for it: `'name' in x`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const browserApisRule = {
  create(context) {
    const { text, parserServices, scopeManager } = context.sourceCode;

    /** @param {any} node @param {string} name @param {string[]} paths */
    function check(node, name, paths) {
      const lacking = paths.map(listLackingBrowsers).find(Boolean);
      if (lacking) context.report({ node, message: `${name} is not in ${lacking}.` });
    }

    /** @param {any} node An identifier. */
    function checkBuiltIn(node) {
      const { name } = node;
      // Looking up a type is what takes the time.
      if (!mayBeLacking(name)) return;
      const declaration = parserServices.getSymbolAtLocation(node)?.declarations?.[0];
      if (!declaration || text.includes(`'${name}' in `)) return;
      if (!parserServices.program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
      const owner = getOwnerName(declaration);
      if (polyfilled.includes(`${owner}.${name}`)) return;
      const paths =
        owner === 'Window'
          ? [`api.Window.${name}`, `api.${name}`, `javascript.builtins.${name}`]
          : [
              `api.${owner}.${name}`,
              `api.${owner}.${name}_static`,
              `javascript.builtins.${owner}.${name}`,
            ];
      check(node, name, paths);
    }

    return {
      MemberExpression(node) {
        if (!node.computed) checkBuiltIn(node.property);
      },
      'Program:exit'() {
        const { through = [], variables = [] } = scopeManager.globalScope ?? {};
        for (const { identifier } of [
          ...through,
          ...variables.flatMap((each) => each.references),
        ]) {
          checkBuiltIn(identifier);
        }
      },
      'Literal[regex.pattern=/\\(\\?<[=!]/]'(/** @type {any} */ node) {
        check(node, 'Lookbehind', ['javascript.regular_expressions.lookbehind_assertion']);
      },
      'JSXAttribute[name.name=/^popover/]'(/** @type {any} */ node) {
        check(node, 'popover', ['html.global_attributes.popover']);
      },
    };
  },
};
