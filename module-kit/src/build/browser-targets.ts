import { transform } from 'esbuild';
import type { MinimizedResult, RawSourceMap } from 'minimizer-webpack-plugin';
import browsers from './browsers.json' with { type: 'json' };

/** The oldest supported browsers, as esbuild names them. ESLint reads the same list. */
export const browserTargets = Object.entries(browsers).map(([name, version]) => name + version);

/**
 * A minimizer step, so that it covers libraries and workers too. It drops esbuild's warnings, which
 * are about libraries' code and would fail the build.
 */
export async function rewriteNewerSyntax(
  files: Record<string, string | Buffer>,
  sourceMap?: object,
): Promise<MinimizedResult> {
  const [[sourcefile, source] = ['', '']] = Object.entries(files);
  const { code, map } = await transform(source, {
    target: browserTargets,
    legalComments: 'inline',
    sourcefile,
    sourcemap: sourceMap !== undefined,
    sourcesContent: false,
  });
  return { code, map: sourceMap && (JSON.parse(map) as RawSourceMap) };
}
