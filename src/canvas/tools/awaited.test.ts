import { expect, test } from 'vitest';
import { awaitedTool } from './awaited';

test('a tool that arrives late gets every press, and goes on with the one under way', () => {
  const { standIn, arrive } = awaitedTool();
  const heard = [];
  const hear = (name) => (pointer) => heard.push(pointer ? `${name} ${pointer.x}` : name) > 0;
  standIn.move({ x: 0, pressed: false });
  standIn.down({ x: 1, pressed: true });
  standIn.move({ x: 2, pressed: true });
  standIn.cancel();
  standIn.down({ x: 3, pressed: true });
  arrive({
    get cursor() {
      return `after ${heard.length}`;
    },
    down: hear('down'),
    move: hear('move'),
    up: hear('up'),
    cancel: hear('cancel'),
  });
  standIn.up({ x: 4, pressed: false });
  expect(heard).toEqual(['down 1', 'move 2', 'cancel', 'down 3', 'up 4']);
  expect(standIn.cursor).toBe('after 5');
});
