import type { Language } from '../../language';
import type { SourceFile } from '../../types';

// What can be told of a file at a glance, so that most of a project is never parsed.

function byExtension<T>(kinds: readonly (readonly [T, string])[]): ReadonlyMap<string, T> {
  return new Map(kinds.flatMap(([kind, list]) => list.split(' ').map((one) => [one, kind])));
}

const LANGUAGES = byExtension<Language>([
  ['javascript', 'js mjs cjs jsx ts mts cts tsx html htm vue svelte'],
  ['c', 'c h cc cpp cxx hh hpp hxx inl java'],
  ['python', 'py'],
  ['gdscript', 'gd tscn tres godot'],
]);

const UNREAD_LANGUAGES = byExtension([
  ['C#', 'cs'],
  ['Lua', 'lua'],
  ['Rust', 'rs'],
  ['Kotlin', 'kt'],
  ['Swift', 'swift'],
  ['Dart', 'dart'],
  ['Go', 'go'],
  ['Haxe', 'hx'],
  ['CoffeeScript', 'coffee'],
  ['Objective-C', 'm mm'],
]);

function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1]!.toLowerCase() ?? '';
}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(extensionOf(path));
}

export function unreadLanguageOf(path: string): string | undefined {
  return UNREAD_LANGUAGES.get(extensionOf(path));
}

/** Whether `readSources` has any use for a file, if only to say that its language is not read. */
export function isSourcePath(path: string): boolean {
  return (languageOf(path) ?? unreadLanguageOf(path)) !== undefined;
}

const ENGINE_WORDS =
  /colli(sion|der)_?(filter|group|layer|mask|categor)|(category|mask)_?bits|filter\W{0,2}(group_?index|data)|collides_?with|\.next(Category|Group)\b|add(Rigid|Soft)Body|addCollisionObject|b2\w{0,12}Filter|interactionGroups|d_physics\/layer|type="\w{0,20}(Body|Area)[23]?D?"/i;

/** A mask that is given as a number or a constant, as no input mask or CSS mask is. */
const MASK_OF_BITS =
  /(mask|Mask|MASK)\w{0,40}["']?(\s{0,9}[:=]|[ \t])[\s~([{-]{0,40}(\d|[A-Z]|\w{1,40}(\.|::)[A-Z])/;
const CATEGORY_WORDS = /categor|group|layer|_bit|\bcat_/i;

const FILTER_WORDS =
  /colli[sd]|physics|\bcat(egory)?_|categor(y|ies)["']?\s?[:={]|\bgroup["']?\s?:/i;

/** In characters, for a file of bits that names no engine's fields. */
const LONGEST_TABLE = 50_000;

export function namesEngineFilters(text: string): boolean {
  return ENGINE_WORDS.test(text);
}

/** The headers of OpenGL and SDL are full of masks and bits too, but are long or lack these words. */
export function soundsLikeFilters(text: string): boolean {
  return text.length < LONGEST_TABLE && FILTER_WORDS.test(text);
}

export function mayHoldFilters(text: string): boolean {
  return namesEngineFilters(text) || (MASK_OF_BITS.test(text) && CATEGORY_WORDS.test(text));
}

/** The same for a language that is not read, whose engines have words of their own. */
export function mayBeAboutCollisions(text: string): boolean {
  return /categor|colli[sd]|mask|Group::/i.test(text);
}

/** What only an engine's own source says. */
const ENGINE_INSIDES =
  /\b_nextCollidingGroupId\b|\bb2ContactFilter(::|\.prototype\.)ShouldCollide\b|\bb2Filter b2DefaultFilter\s?\(|\bstruct (B2_API )?b2Filter\s*\{|\.m_filterCategoryBits\s?=\s?def\./;
const ENGINE_NAME = /(^|\/)(matter|phaser|planck|box2d|rapier|ammo|cannon|p2)[^/]*js$/i;

/** In characters. No one writes a line so long, and an engine's build is far larger. */
const MINIFIED_LINE = 2000;
const SMALLEST_ENGINE = 100_000;

/** Why a file is not the game's own source, if it is not. */
export function whyNotOwnCode({ path, text }: SourceFile): string | undefined {
  const isMinified =
    /\.[cm]?js$/.test(path) && text.length > MINIFIED_LINE * text.split('\n').length;
  if (isMinified || /\.min\.[cm]?js$/.test(path)) return 'is minified';
  if (/\.d\.[cm]?ts$/.test(path)) return 'only declares types';
  const isBuild = ENGINE_NAME.test(path) && text.length > SMALLEST_ENGINE;
  return isBuild || ENGINE_INSIDES.test(text) ? "holds an engine's own code" : undefined;
}
