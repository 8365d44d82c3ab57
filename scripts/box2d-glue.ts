import type { Plugin } from 'vite';

// The JavaScript that ships with box2d3-wasm writes each of its bindings with `new Function`, which
// our content security policy forbids. It also refers to Node's modules and to a thread's worker,
// neither of which we use. This takes all three out of the build. Node runs the package as it is.

/** Makes the same call as a written binding: convert the arguments, call, release them. */
const BINDING = `
  var invokerFn = function (...args) {
    var destructors = [];
    var wired = isClassMethodFunc ? [instType.toWireType(destructors, this)] : [];
    for (var at = 2; at < argCount; at++) wired.push(argTypes[at].toWireType(destructors, args[at - 2]));
    var result = cppInvokerFunc(cppTargetFunc, ...wired);
    runDestructors(destructors);
    if (returns) return retType.fromWireType(result);
  };`;

/** Makes the same call as a written one from Box2D to JavaScript, as when it reads a chain's points. */
const CALLBACK = `
  var invokerFunction = function (handle, methodName, destructorsRef, args) {
    var values = argFromPtr.map((read, at) => read(args + at * GenericWireTypeSize));
    var result =
      kind === 0 ? Emval.toValue(handle)(...values) :
      kind === 1 ? Emval.toValue(handle)[getStringOrSymbol(methodName)](...values) :
      kind === 2 ? new (Emval.toValue(handle))(...values) :
      values[0];
    if (!retType.isVoid) return emval_returnValue(toReturnWire, destructorsRef, result);
  };`;

type Rewrite = readonly [pattern: RegExp, replacement: string];

const GLUE_REWRITES: readonly Rewrite[] = [
  [/let invokerFactory = createJsInvoker\(.*\s+var invokerFn = .*/, BINDING],
  [/^function createJsInvoker\([^]*?^}/m, ''],
  [/var invokerFunction = new Function\(.*/, CALLBACK],
  [/await import\(["'](module|worker_threads)["']\)/g, '({})'],
];

/** Puts both builds' glue in the engine's own chunk, so that only one import can fail. */
const ENTRY_REWRITES: readonly Rewrite[] = [
  [/import\('\.\/(deluxe|compat)\/Box2D\.\1\.mjs'\)/g, '$1'],
  [/^/, `import * as deluxe from './deluxe/Box2D.deluxe.mjs';\n`],
  [/^/, `import * as compat from './compat/Box2D.compat.mjs';\n`],
];

function rewrite(source: string, id: string): string {
  const rewrites = id.endsWith('entry.mjs') ? ENTRY_REWRITES : GLUE_REWRITES;
  const rewritten = rewrites.reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`box2d3-wasm no longer matches ${pattern}.`);
    return code.replace(pattern, replacement);
  }, source);
  return rewritten.replaceAll('new URL("Box2D.deluxe.mjs", import.meta.url)', '""');
}

export function box2dGlue(): Plugin {
  return {
    name: 'box2d-glue',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /box2d3-wasm.*(entry|Box2D\.(deluxe|compat))\.mjs$/ },
      handler: (source, id) => ({ code: rewrite(source, id), map: null }),
    },
  };
}
