// Finds the calls that a module declares itself. Running its files would miss a call inside a
// function, and could fail outside a browser. The type checker follows spreads and constants.
import { relative } from 'node:path';
import ts from 'typescript';

interface OwnCalls {
  /** As `METHOD /path`. */
  operations: string[];
  /** A message for each call whose operation is known only when it runs. */
  problems: string[];
}

export function findOwnCalls(folder: string, files: string[]): OwnCalls {
  const found: OwnCalls = { operations: [], problems: [] };
  const candidates = files.filter((file) => {
    const text = ts.sys.readFile(file) ?? '';
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    return findCallLikeObjects(source).length > 0;
  });
  if (candidates.length === 0) return found;

  const program = ts.createProgram(candidates, {
    allowJs: true,
    strict: true,
    jsx: ts.JsxEmit.Preserve,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  for (const source of candidates.flatMap((file) => program.getSourceFile(file) ?? [])) {
    for (const object of findCallLikeObjects(source)) {
      const type = checker.getTypeAtLocation(object);
      if (
        !isDefinedCall(object) &&
        !['method', 'path', 'audience'].every((name) => type.getProperty(name))
      )
        continue;
      const methods = readConstants(checker, type.getProperty('method'));
      const paths = readConstants(checker, type.getProperty('path'));
      if (methods && paths) {
        found.operations.push(
          ...methods.flatMap((method) => paths.map((path) => `${method} ${path}`)),
        );
      } else {
        const { line } = source.getLineAndCharacterOfPosition(object.getStart());
        found.problems.push(
          `${relative(folder, source.fileName)}:${line + 1}: the method and path of this call must be constants, so that a publish can check that the portal has it.`,
        );
      }
    }
  }
  return found;
}

const isDefinedCall = ({ parent }: ts.Node) =>
  ts.isCallExpression(parent) && /\bdefineCall$/.test(parent.expression.getText());

/** The objects that set a call's method, path or audience, and have or may inherit the rest. */
function findCallLikeObjects(source: ts.SourceFile): ts.ObjectLiteralExpression[] {
  const objects: ts.ObjectLiteralExpression[] = [];
  function visit(node: ts.Node): void {
    if (ts.isObjectLiteralExpression(node)) {
      const own = node.properties.filter(
        ({ name }) => name && 'text' in name && ['method', 'path', 'audience'].includes(name.text),
      ).length;
      const spreads = node.properties.some(ts.isSpreadAssignment);
      if (own === 3 || (own > 0 && spreads) || isDefinedCall(node)) objects.push(node);
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return objects;
}

/** The texts that a property can contain, if the checker knows them all. */
function readConstants(checker: ts.TypeChecker, property?: ts.Symbol): string[] | undefined {
  if (!property) return undefined;
  // A property's own type widens to `string` where nothing asks for a literal.
  const [written, ...others] = property.declarations ?? [];
  const type =
    written && others.length === 0 && ts.isPropertyAssignment(written)
      ? checker.getTypeAtLocation(written.initializer)
      : checker.getTypeOfSymbol(property);
  const options = type.isUnion() ? type.types : [type];
  return options.every((option) => option.isStringLiteral())
    ? options.map(({ value }) => value)
    : undefined;
}
