import { codeLines } from './detect-language';

// Some languages look enough like those that are read to give numbers, and the numbers would be wrong.

/** Each sign is tried on trimmed lines of code, and fits nothing in a language that is read. */
const SIGNS: Readonly<Record<string, readonly RegExp[]>> = {
  'C#': [
    /^(global )?using (static )?[A-Z]\w*(\.\w+)* ?;$/,
    /^\[(Flags|System\.Flags|SerializeField|Export|Serializable)(\(.*\))?\] ?($|(public|private|enum) )/,
    /\b(public|private|internal|protected) (static )?(const|readonly) (?!static )[\w.]+ \w+ ?=/,
    /\b(public|internal) enum \w+ ?(:|\n?\{\s?\w+ ?=)/,
    /^(public|internal) ((static|partial|sealed|abstract) )*(class|enum|struct) \w+ ?: ?\w/,
    /^(public|internal) (\w+ )?partial class |^(public|private|protected) override void /,
    /\{ ?get; ?(\w+ )?(set;)? ?\}|^foreach ?\(\w+ \w+ in /,
    /\.(CollisionCategories|CollidesWith) ?\|?= ?.*;$|\bCategory\.Cat\d+\b|\bLayerMask\.(GetMask|NameToLayer)\(/,
  ],
  Rust: [
    /^use \w+(::(\w+|\*|\{.*))+;?$/,
    /^(pub(\(\w+\))? )?fn \w+ ?[(<]|^let mut \w|^impl(<.*>)? \w.*\{$|^bitflags! ?\{|^#\[derive\(/,
    /^pub(\(\w+\))? (const|static|struct|enum|mod) \w/,
    /^(const|static|let) \w+ ?: ?[\w:]+ ?= ?\w+::\w|^const \w+ ?: ?([ui](8|16|32|64)|usize) ?=/,
    /\b(CollisionGroups|InteractionGroups|CollisionLayers)::new\(/,
  ],
  Lua: [
    /^--(\[\[| [A-Za-z]+( \w|$))|^local (function [\w.]+ ?\(|\w+(, ?\w+)*( <const>)? ?=)/,
    /^function \w+[.:]\w+ ?\([\w, .]*\)$|^(else)?if .* then$|^for \w.* do$/,
    /^[\w.]+:set(Category|Mask|FilterData|GroupIndex)\(|\blove\.physics\.|\bphysics\.addBody\(.*[{,] ?filter ?= /,
  ],
  Kotlin: [
    /^((private|internal|public|override|const|open) )*val \w+( ?: ?[\w.<>?]+)? ?= /,
    /^((private|internal|public|override|open) )*fun [\w.]+ ?\(|^(companion )?object( \w+)? ?\{$/,
    /= ?\(?\w+ (shl|or) \w+\)?\.toShort\(\)/,
  ],
  Swift: [
    /^import (SpriteKit|SceneKit|UIKit|Foundation|GameplayKit)$/,
    /^((public|private|fileprivate) )?static let \w+ ?[:=]|^(let|var) \w+ ?: ?UInt32\b|^enum \w+ ?: ?UInt32 ?\{/,
    /^(override|private|public) func \w+ ?\(|^(guard|if) let \w+ ?=|\bphysicsBody[?!]\.\w+BitMask = [^;]*$/,
  ],
  Go: [
    /^(const|import|var) \($|^type \w+ (struct ?\{|u?int\d*$)|^func \(\w+ \*?\w+\) \w+\(/,
    /= ?1 ?<< ?iota\b|^func \w+\(.*\)[\w *.]*\{$/,
  ],
  Dart: [
    /^import ""( as \w+| show [\w, ]+);$|^(@override )?(Body|void|Future<\w+>) \w+\(.*\) async\b/,
    /^\.\.(filter\.)?(categoryBits|maskBits|groupIndex) ?=|\(\)\.\.\w+ ?=|^(late )?final \w+ = /,
  ],
  Haxe: [
    /^(static )?(public|private) (static )?(inline )?(var|final) \w+ ?: ?[A-Z].*;$|^(public |static )+inline var /,
  ],
  'Objective-C': [/\bphysicsBody\.(category|collision)BitMask ?= ?.*;$/],
};

const BARE_LINE = /^([\w.]+ ?= ?[^;#]*|[{},]*|--.*)$/;

/** Among bare assignments these are Lua: a table's `key =`, a power, its bit library, a comment. */
const BARE_LUA =
  /= ?\{\s*\w+ ?= ?\w|= ?2 ?\^ ?\d|\bbit(32)?\.(bor|lshift|bnot)\(|(^| )--( |[A-Za-z]+ )/m;

/** The name of the text's language, if it is plainly one that is not read. */
export function unreadLanguage(text: string): string | undefined {
  const lines = codeLines(text);
  const code = lines.join('\n');
  if (lines.every((line) => BARE_LINE.test(line)) && BARE_LUA.test(code)) return 'Lua';
  const scored = Object.entries(SIGNS).map(([name, signs]) => ({
    name,
    score: signs.filter((sign) => new RegExp(sign, 'm').test(code)).length,
  }));
  const best = scored.reduce((most, next) => (next.score > most.score ? next : most));
  return best.score > 0 ? best.name : undefined;
}
