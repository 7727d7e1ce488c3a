import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import { getAssetUrl } from '@vetportal/contract/manifest';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import type { Configuration, LoaderContext, WebpackPluginInstance } from 'webpack';
import { browserTargets, rewriteNewerSyntax } from './browser-targets';
import { compileHintPlugin } from './compile-hint-plugin';
import { integrityPlugin } from './integrity-plugin';
import type { Mode, Project } from './project';

const require = createRequire(import.meta.url);

/**
 * The suffix of a style sheet's class names. It differs between modules, and between releases if
 * the sheet has changed. An unchanged sheet keeps its class names, and so stays cached.
 */
function getClassNameSuffix({ name, folder }: Project, mode: Mode, file: string): string {
  const hash = createHash('sha256').update(name).update(relative(folder, file));
  // Hot reload replaces a sheet's rules, but not the class names in the page.
  if (mode === 'production') hash.update(readFileSync(file));
  return hash.digest('base64url').slice(0, 5);
}

/** What the shell's build and every module's have in common. */
export function createBaseConfig(
  project: Project,
  mode: Mode,
  plugins: WebpackPluginInstance[],
): Configuration {
  const production = mode === 'production';
  const fileName = production ? '[name].[contenthash:12]' : '[name]';
  return {
    name: project.name,
    mode,
    context: project.folder,
    target: ['web', 'es2022'],
    devtool: production ? false : 'cheap-module-source-map',
    output: {
      path: join(project.folder, '.cache', 'build'),
      // `auto` resolves a module's files relative to its entry, wherever that was served from.
      publicPath: production ? 'auto' : getAssetUrl(project.name, ''),
      uniqueName: project.container,
      filename: `${fileName}.js`,
      chunkFilename: `${fileName}.js`,
      assetModuleFilename: '[name].[contenthash:12][ext]',
      // Without it, a file that threw once would count as loaded when Retry asks again.
      strictModuleExceptionHandling: true,
      clean: production,
    },
    resolve: {
      extensions: ['.ts', '.tsx', '.js', '.mjs'],
      // pdf.js's default build runs only in the newest browsers, and many phones have older ones.
      alias: { 'pdfjs-dist$': 'pdfjs-dist/legacy/build/pdf.mjs' },
    },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: require.resolve('swc-loader'),
          options: {
            jsc: {
              target: 'es2022',
              transform: {
                react: { runtime: 'automatic', development: !production, refresh: !production },
              },
            },
          },
        },
        {
          test: /\.css$/,
          use: [
            MiniCssExtractPlugin.loader,
            {
              loader: require.resolve('css-loader'),
              options: {
                modules: {
                  auto: true,
                  namedExport: false,
                  exportLocalsConvention: 'as-is',
                  getLocalIdent: (
                    { resourcePath }: LoaderContext<object>,
                    _: string,
                    local: string,
                  ) => `${local}_${getClassNameSuffix(project, mode, resourcePath)}`,
                },
              },
            },
          ],
        },
        { test: /\.(svg|png|jpg|webp|woff2)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      minimizer: [
        // Not minified by esbuild, which keeps unused functions inside webpack's wrappers.
        new MinimizerPlugin<[object, object]>({
          minify: [rewriteNewerSyntax, MinimizerPlugin.swcMinify],
          parallel: false,
          extractComments: false,
        }),
        new MinimizerPlugin({
          minify: MinimizerPlugin.esbuildMinifyCss,
          minimizerOptions: { target: browserTargets },
          test: /\.css$/,
          parallel: false,
        }),
      ],
    },
    performance: false,
    plugins: [
      new MiniCssExtractPlugin({ filename: `${fileName}.css`, ignoreOrder: true }),
      ...(production
        ? [compileHintPlugin, integrityPlugin]
        : [new ReactRefreshPlugin({ overlay: false })]),
      ...plugins,
    ],
  };
}
