import { newFluid } from '../../../scene/arranging/new-forces';
import type { Body } from '../../../scene/model/types';
import { snapPoint } from '../../input/snap';
import { drawFluid, WATER } from '../../layers/forces/fluid';
import { drawTag } from '../../painting/marks';
import { addForce, forceOn } from '../../state/forces';
import type { Pointer, Tool } from '../../types';
import { createDragTool, type Drag } from '../drag-tool';
import { newBody } from '../new-body';
import { drawSize } from '../readouts';
import { sketchBox } from '../sketch';
import { addWithBody } from './add-with-body';
import { bodyUnder } from './pick';

/** What a click makes. */
const POOL = { type: 'box', width: 300, height: 160 } as const;

function sensorUnder(pointer: Pointer): Body | undefined {
  return bodyUnder(pointer, ({ sensor }) => sensor);
}

function beginFluid(start: Pointer): Drag {
  const { editor, view } = start;
  const from = snapPoint(start.point, start);
  const sensor = sensorUnder(start);
  let pool: Body = {
    ...newBody(view, 'pool', POOL, from),
    static: true,
    sensor: true,
    color: WATER,
  };
  const fluid = newFluid(view, pool);
  const add = (): Promise<void> => addWithBody(editor, pool, fluid);
  return {
    move(pointer) {
      pool = { ...pool, ...sketchBox(from, snapPoint(pointer.point, pointer), pointer) };
    },
    drop: add,
    click: sensor ? () => addForce(editor, { ...fluid, body: sensor.id }, () => true) : add,
    draw(paint) {
      if (!sensor || pool.shape !== POOL) drawFluid(paint, fluid, pool);
      if (pool.shape !== POOL) drawSize(paint, pool.shape, pool);
    },
  };
}

/** Drags out a pool, or fills the sensor that is clicked. */
export function createFluidTool(): Tool {
  return createDragTool({
    begin: beginFluid,
    drawIdle(paint, hover) {
      const sensor = hover && sensorUnder({ ...hover, view: paint.view });
      if (!sensor || forceOn(paint.view, sensor.id, 'fluid')) return;
      const [x, y] = hover.point;
      drawTag(paint, 'Fill with fluid', [x, y + 44 * paint.pixel]);
    },
  });
}
