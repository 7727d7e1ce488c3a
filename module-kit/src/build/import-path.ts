import { parseSync, type CallExpression, type Node } from '@swc/core';

/** The path in a loader such as `() => import('./Page')`. Calling the loader would run the page. */
export function findImportPath(load: () => unknown): string | undefined {
  const call = listNodes(parseSync(`(${String(load)})`)).find(isImportCall);
  const path = call?.arguments[0]?.expression;
  return path?.type === 'StringLiteral' ? path.value : undefined;
}

function listNodes(tree: unknown): Partial<Node>[] {
  if (typeof tree !== 'object' || tree === null) return [];
  return [tree, ...Object.values(tree).flatMap(listNodes)];
}

function isImportCall(node: Partial<Node>): node is CallExpression {
  return node.type === 'CallExpression' && (node as CallExpression).callee.type === 'Import';
}
