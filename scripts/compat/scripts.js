// Finds the features that scripts use. It uses the compiler's types to tell a built-in method,
// such as an array's `at`, from a field of ours with the same name.

import { parse } from "acorn";
import ts from "typescript";
import { mdn } from "./support.js";

const { builtins, classes, operators, regular_expressions: patterns } = mdn.javascript;

/** MDN's names for the types that the compiler calls something else. */
const MDN_NAMES = {
  Console: "console",
  CSSStyleProperties: "CSSStyleDeclaration",
  ReadonlyArray: "Array",
  ReadonlyMap: "Map",
  ReadonlySet: "Set",
  IteratorObject: "Iterator",
};

/** Yields `{path, line, name, feature}`, or `{path, line, error}` for syntax that is too new. */
export function* usedByScripts(paths) {
  const program = ts.createProgram(paths, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function* namedBy(node) {
    const owner = ownerOf(node);
    if (owner) {
      const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
      if (type.flags & ts.TypeFlags.Any && ts.isCallExpression(node.parent.parent)) {
        yield* untypedMethod(node);
      }
      for (const part of type.isUnionOrIntersection() ? type.types : [type]) {
        if (isBuiltIn(checker.getPropertyOfType(part, node.text))) yield member(part, node.text);
      }
    } else if (isBuiltIn(checker.getSymbolAtLocation(node))) yield global(node.text);
  }

  /** Finds a member in MDN's data, which lists it under the base class that declares it. */
  function member(type, name) {
    for (const kind of lineage(type)) {
      const isStatic = kind.endsWith("Constructor");
      const owner = MDN_NAMES[kind] ?? kind.replace(/Constructor$/, "");
      const entry = mdn.api[owner] ?? builtins[owner] ?? builtins.Intl[owner];
      const feature = (isStatic && entry?.[`${name}_static`]) || entry?.[name];
      if (feature) return [`${owner}.${name}`, feature];
      if (owner === "Window" || owner === "globalThis") return global(name);
    }
    return [name, undefined];
  }

  function* lineage(type) {
    const declared = type.target ?? type;
    const holder = type.symbol?.valueDeclaration?.parent ?? type.symbol?.declarations?.[0]?.parent;
    // The statics of a Web API are an unnamed type: `declare var URL: {…}`.
    if (type.symbol?.name === "__type" && holder?.name) yield `${holder.name.text}Constructor`;
    else if (type.symbol?.flags & ts.SymbolFlags.Module) yield `${type.symbol.name}Constructor`;
    else if (checker.isTupleType(type)) yield "Array";
    else if (/^(Big)?(Int|Uint|Float)\d+\w*Array$/.test(type.symbol?.name)) yield "TypedArray";
    else if (type.symbol) yield type.symbol.name;
    if (!declared.isClassOrInterface()) return;
    for (const base of checker.getBaseTypes(declared)) yield* lineage(base);
  }

  for (const path of paths) {
    const source = program.getSourceFile(path);
    yield* syntaxErrors(path, source.text);
    for (const node of descendants(source)) {
      for (const [name, feature] of ts.isIdentifier(node) ? namedBy(node) : writtenAs(node)) {
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        yield { path, line, name, feature };
      }
    }
  }
}

/** Treats a call on an untyped value as the array or string method of that name, if any. */
function* untypedMethod({ text, parent }) {
  if (parent.parent.expression === parent)
    yield [text, builtins.Array[text] ?? builtins.String[text]];
}

function global(name) {
  return [name, builtins[name] ?? mdn.api[name] ?? mdn.api.Window[name]];
}

/** For the `b` of `a.b` or of `const { b } = a`, the node that has the type of `a`. */
function ownerOf(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent.expression;
  const isTaken = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  return isTaken && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
}

function* descendants(node) {
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) {
    yield child;
    yield* descendants(child);
  }
}

/** Yields an error if the script has syntax newer than ES2022. */
function* syntaxErrors(path, text) {
  try {
    parse(text, { ecmaVersion: 2022, sourceType: "module" });
  } catch (error) {
    yield { path, line: error.loc.line, error: `syntax that is too new: ${error.message}` };
  }
}

/** Yields the syntax that is in ES2022 but came late to some browser. */
function* writtenAs(node) {
  if (ts.isClassStaticBlockDeclaration(node)) {
    yield ["a static block", classes.static.initialization_blocks];
  } else if (ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left)) {
    yield ["#field in", classes.private_class_fields_in];
  } else if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
    yield ["top-level await", operators.await.top_level];
  } else if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    yield ["a lookbehind", patterns.lookbehind_assertion];
  }
}
