import type { Cursor } from './cursor';
import type { Statement } from './syntax';

// Godot's editor keeps layers and masks in scene files, and the layers' names in project.godot.

/** `[node name="Player" type="Area2D"]` */
function parseNodeHeader(cursor: Cursor): Statement[] | undefined {
  const header = cursor.peek();
  if (header?.type !== 'group' || header.pieces[0]?.text !== 'node') return undefined;
  cursor.next();
  const { pieces, line } = header;
  const attribute = (key: string): string | undefined =>
    pieces.find((_, i) => pieces[i - 2]?.text === key)?.text.slice(1, -1);
  return [
    { kind: 'script', keyword: 'node', name: attribute('name'), type: attribute('type'), line },
  ];
}

/** `2d_physics/layer_1="world"` */
function parseLayerName(cursor: Cursor): Statement[] | undefined {
  if (!cursor.at('2d_physics', '3d_physics')) return undefined;
  const { line } = cursor;
  const layer = Number(/^layer_([1-9]\d?)$/.exec(cursor.text(2))?.[1]);
  const name = cursor.peek(4)?.type === 'string' ? cursor.text(4).slice(1, -1) : '';
  cursor.skipTo(';');
  return layer && name ? [{ kind: 'layer name', name, bit: layer - 1, line }] : [];
}

export function parseGodotFileLine(cursor: Cursor): Statement[] | undefined {
  return parseNodeHeader(cursor) ?? parseLayerName(cursor);
}
