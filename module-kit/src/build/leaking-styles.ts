import postcss, { type Rule } from 'postcss';
import type { ChunkGroup, Compilation } from 'webpack';

// The owner's page has antd's class names too, so those do not confine a rule.
const ownClassOrId = /[.#](?!ant-)[a-z_-]/i;

/** A library may put its own variables on `:root`, which changes nothing else. */
const setsOnlyOwnVariables = ({ nodes }: Rule) =>
  nodes.every((node) => node.type === 'decl' && /^--(?!vp-|ant-)/.test(node.prop));

/** The selectors of a style sheet that would also match elements of the page around it. */
export function findLeakingSelectors(css: string): string[] {
  const leaking: string[] = [];
  postcss.parse(css, { map: false }).walkRules((rule) => {
    const { parent } = rule;
    const isNested = parent?.type === 'rule';
    const isKeyframe = parent && 'name' in parent && /keyframes$/.test(String(parent.name));
    if (isNested || isKeyframe || setsOnlyOwnVariables(rule)) return;
    leaking.push(
      ...rule.selectors.filter(
        (selector) => !ownClassOrId.test(selector.replace(/\[.*?\]|:not\(.*?\)/g, '')),
      ),
    );
  });
  return leaking;
}

/** The same for the sheets that these chunk groups load, at once or lazily. */
export function findLeakingStyles(compilation: Compilation, groups: ChunkGroup[]): string[] {
  const reachable = new Set(groups);
  for (const group of reachable) group.getChildren().forEach((child) => reachable.add(child));
  const sheets = [...reachable].flatMap((group) => group.getFiles());
  return [...new Set(sheets)]
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) => findLeakingSelectors(String(compilation.getAsset(file)?.source.source())));
}
