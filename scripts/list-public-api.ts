import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@vetportal/test-support/run';
import ts from 'typescript';

interface PackageJson {
  name: string;
  exports: Record<string, string>;
}

/** Each entry point of a package, followed by the names that it exports. */
export function listPublicApi(folder: string): string {
  const directory = join(root, folder);
  const { name, exports } = JSON.parse(
    readFileSync(join(directory, 'package.json'), 'utf8'),
  ) as PackageJson;
  // Only names are wanted, so the types of dependencies need not be read.
  const program = ts.createProgram(ts.sys.readDirectory(join(directory, 'src'), ['.ts', '.tsx']), {
    noResolve: true,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  const sections = Object.entries(exports).flatMap(([entry, path]) => {
    const file = program.getSourceFile(join(directory, path));
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) return [];
    const names = checker.getExportsOfModule(module).map((symbol) => `  ${symbol.name}\n`);
    return `${name}${entry.slice(1)}\n${names.sort().join('')}`;
  });
  return sections.sort().join('\n');
}
