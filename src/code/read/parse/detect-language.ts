import type { Language } from '../../language';

/** Enough to tell a language by, and it keeps a large paste quick. */
const SAMPLE_LENGTH = 100_000;

const STRING_OR_COMMENT =
  /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|(?<!\w)'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\/\*[^]*?(?:\*\/|$)|\/\/.*|#[\s#!].*/g;

type Clue = readonly [pattern: RegExp, weights: Partial<Record<Language, number>>];

// Each is tried on one trimmed line at a time, and counts once however often it is found.
const CLUES: readonly Clue[] = [
  [/^#\s*(include\s*[<"]|define \w|pragma |ifn?def )/, { c: 9 }],
  [/\b(constexpr|typedef|unsigned|u?int\d+(_t)?|static_cast|nullptr)\b|\bstd::/, { c: 6 }],
  [/^(static |const |inline )*(int|long|short|auto|void|float|bool|b2\w+)[ *&]+\w/, { c: 6 }],
  [/\b(\d+|0x[\da-f]+|0b[01]+)u?(u|ll?)\b|\w::\w|\w->\w|^enum (class|struct)\b/i, { c: 5 }],
  [/^enum( \w+)? ?: ?\w|[{,] ?\.\w+ ?=|^namespace \w+/, { c: 2 }],
  // Java is read as C++ is.
  [/^(package|import( static)?) \w+(\.(\w+|\*))+;|^(\w+ )*final (\w+ )+\w+ ?=/, { c: 20 }],
  [/^((public|private|protected|static) )+(void|short|int|class|enum|interface) \w/, { c: 15 }],
  [/^(FixtureDef|Filter|BodyDef) \w+ ?[=;]|[=(|] ?\(short\)/, { c: 15 }],
  [/^enum\b/, { javascript: 1, c: 1 }],
  [/^enum ?(\{|$)/, { c: 2, gdscript: 1 }],
  [/\.filter\.(categoryBits|maskBits|groupIndex)/, { c: 1 }],
  [
    /^(export|let|function|interface|async function) [\w{[*]|=>|===|\bthis\.|\bas const\b/,
    { javascript: 6 },
  ],
  [
    /^import .*from ?""|\brequire\(|\b(collisionFilter|belongsTo|setCollid\w+)\b/,
    { javascript: 6 },
  ],
  [/^(const|var) \w+ ?[=:]/, { javascript: 3, gdscript: 2 }],
  [
    /^(static )?func \w+ ?\(|^(extends|class_name|signal) \w|^@(export|onready|tool)|^\[node |^[23]d_physics\//,
    { gdscript: 9 },
  ],
  [/^(const|var) \w+ ?:(=| ?int\b)/, { gdscript: 6 }],
  [/\b(set_)?collision_(layer|mask)(_value|_bit)?\b/, { gdscript: 5 }],
  [
    /^(async )?def \w+ ?\(|^from [\w.]+ import |^import [\w.]+( as \w+)?$|^class \w+\(.*:$/,
    { python: 9 },
  ],
  [/\b(CollisionFilter|CollisionCategoryRegistry)[(.]|[=(] ?(True|False|None)\b/, { python: 4 }],
  [/^(if|elif|else|for|while|class)\b.*:$/, { python: 4, gdscript: 4 }],
  [/^\w+(: ?\w+)? ?= ?[^;]*[^;,{]$/, { python: 1 }],
  [/#$/, { python: 4, gdscript: 4 }],
  [/(^|[;,{] ?)\/\/$|\/\*/, { javascript: 4, c: 4 }],
  [/;$/, { javascript: 2, c: 2 }],
];

/** Leaves only the mark that a string or comment began with, since what they hold is not code. */
function blanked(text: string): string {
  return text.replace(STRING_OR_COMMENT, (found) => {
    if (found.startsWith('#')) return /^#\s+(define|include)\s+[<"A-Z]/.test(found) ? found : '#';
    return found.startsWith('/') ? found.slice(0, 2) : '""';
  });
}

/** The lines at the start of a text, trimmed, and without what their strings and comments hold. */
export function codeLines(text: string): string[] {
  return blanked(text.slice(0, SAMPLE_LENGTH))
    .split('\n')
    .map((line) => line.trim().slice(0, 200).replace(/\s+/g, ' '));
}

/** A text that shows no sign of any language is read as JavaScript. */
export function detectLanguage(text: string): Language {
  const lines = codeLines(text);
  const scores: Record<Language, number> = { javascript: 0, c: 0, python: 0, gdscript: 0 };
  const languages = Object.keys(scores) as Language[];
  for (const [pattern, weights] of CLUES) {
    if (!lines.some((line) => pattern.test(line))) continue;
    for (const language of languages) scores[language] += weights[language] ?? 0;
  }
  return languages.reduce((best, next) => (scores[next] > scores[best] ? next : best));
}
