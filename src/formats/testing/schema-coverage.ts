import * as z from 'zod/mini';
import { isRecord } from '../../scene/schema/unchecked';

interface Node {
  readonly type?: string;
  readonly const?: string;
  readonly enum?: string[];
  readonly properties?: Record<string, Node>;
  readonly items?: Node;
  readonly anyOf?: Node[];
  readonly oneOf?: Node[];
}

/** Stands for every value that a schema allows. */
const ANY = Symbol('any');

/** A record is known by its type and fields, so one that is used in several places counts once. */
function recordFeatures(properties: Record<string, Node>, value: unknown): string[] {
  const type = properties.type?.const;
  if (value !== ANY && !(isRecord(value) && value.type === type)) return [];
  const record = type ?? `{${Object.keys(properties).join()}}`;
  return Object.entries(properties).flatMap(([key, node]) => {
    const field = isRecord(value) ? value[key] : ANY;
    if (field === undefined) return [];
    const place = `${record}.${key}`;
    return node.items ? features(node, field, place) : [place, ...features(node, field, place)];
  });
}

function features(node: Node, value: unknown, place: string): string[] {
  const choices = node.anyOf ?? node.oneOf;
  if (choices) return choices.flatMap((choice) => features(choice, value, place));
  if (node.properties) return recordFeatures(node.properties, value);
  if (node.items) {
    const items: unknown[] = Array.isArray(value) ? value : [value].filter((one) => one === ANY);
    return items.flatMap((item) => [place, ...features(node.items!, item, place)]);
  }
  const words = node.type === 'null' ? [null] : (node.enum ?? []);
  // Like a record, a choice of words counts once, wherever it is offered.
  const choice = words.length > 1 ? `(${words.join('|')})` : place;
  return words.filter((word) => value === ANY || value === word).map((word) => `${choice}=${word}`);
}

/** The fields, fixed words and nulls of a schema that no value uses. An empty list is no use. */
export function unusedFeatures(schema: z.ZodMiniType, values: readonly unknown[]): string[] {
  const root = z.toJSONSchema(schema, { io: 'input' }) as Node;
  const used = new Set(values.flatMap((value) => features(root, value, '')));
  return [...new Set(features(root, ANY, ''))].filter((feature) => !used.has(feature));
}
