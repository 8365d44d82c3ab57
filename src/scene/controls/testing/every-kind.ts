import { parseScene } from '../../schema/parse';

const BALL = { type: 'circle', radius: 10 };
const WEDGE = {
  type: 'polygon',
  outline: [
    [0, 0],
    [60, 0],
    [0, 30],
  ],
};

/** It has the numbers that are worked out, left out as defaults, or held by a part. */
export const EVERY_KIND = parseScene({
  version: 1,
  bodies: [
    { id: 'wedge', shape: WEDGE, sensors: [{ id: 'eye', shape: BALL }] },
    { id: 'weight', shape: BALL, position: [300, 0] },
    { id: 'bead', shape: BALL, position: [600, 0] },
  ],
  joints: [
    { id: 'rope', type: 'rope', a: 'weight', anchorB: [400, -100], pulleys: [[300, -100]] },
    { id: 'rail', type: 'slider', a: 'bead', anchorB: [600, 0], axis: [-2, 1] },
  ],
  // A force may have an emitter's id.
  forces: [{ id: 'tap', type: 'push', body: 'wedge', period: 2 }],
  emitters: [
    {
      id: 'tap',
      body: { shape: BALL, position: [-300, 0], sensors: [{ id: 'halo', shape: WEDGE }] },
    },
  ],
});

/** Each with a value that it does not have yet. */
export const FURTHER_NUMBERS = [
  ['world', 'newBodyAirDrag', 0.5],
  ['wedge', 'shape.width', 90],
  ['eye', 'shape.radius', 40],
  ['eye', 'offset.1', -15],
  ['halo', 'shape.height', 45],
  ['rope', 'pulleys.0.0', 330],
  ['rail', 'axis', -2],
  ['tap', 'phase', 0.25],
  ['tap', 'anchor.0', 5],
  ['tap', 'every', 12],
  ['tap', 'limit', 3],
  ['tap', 'scatter.speed', 0.2],
  ['tap', 'scatter.seed', 7],
  ['tap', 'body.velocity.0', 250],
  ['tap', 'body.mass', 2],
  ['tap', 'delay', 30],
] as const;
