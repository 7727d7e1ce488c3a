import { createRequire } from 'node:module';
import { join } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import { assetUrl } from '@vetportal/contract/manifest';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import type { Configuration, WebpackPluginInstance } from 'webpack';
import { integrityPlugin } from './integrity-plugin';
import type { Mode, Project } from './project';

const require = createRequire(import.meta.url);

/** What the shell's build and every module's have in common. */
export function baseConfig(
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
      // A module finds its own files beside its entry, wherever that was served from.
      publicPath: production ? 'auto' : assetUrl(project.name, ''),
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
                  // Salted, so that two modules' copies of shared-ui cannot restyle each other.
                  localIdentName: '[local]_[hash:base64:5]',
                  localIdentHashSalt: project.container,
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
        // Not esbuild, which keeps unused functions inside webpack's wrappers.
        new MinimizerPlugin({
          minify: MinimizerPlugin.swcMinify,
          parallel: false,
          extractComments: false,
        }),
        new MinimizerPlugin({
          minify: MinimizerPlugin.esbuildMinifyCss,
          test: /\.css$/,
          parallel: false,
        }),
      ],
    },
    performance: false,
    plugins: [
      new MiniCssExtractPlugin({ filename: `${fileName}.css`, ignoreOrder: true }),
      production ? integrityPlugin : new ReactRefreshPlugin({ overlay: false }),
      ...plugins,
    ],
  };
}
