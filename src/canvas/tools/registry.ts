import type { ToolName } from '../state/canvas-state';
import { optionsStore } from '../state/options';
import type { Tool } from '../types';
import { createEmitterTool } from './emitter';
import { createAttractionTool } from './forces/attraction';
import { createFluidTool } from './forces/fluid';
import { createPushTool } from './forces/push';
import { createJointTool } from './joints';
import { createKnifeTool } from './knife/tool';
import { createMoveTool } from './move/tool';
import { createOutlineTool } from './outline';
import { createRopeTool } from './rope';
import { createRulerTool } from './ruler';
import { createSensorTool } from './sensor/tool';
import { createShapeTool } from './shapes';
import { sketchBox, sketchCircle, sketchHoop, sketchPolygon } from './sketch';
import { createTrackTool } from './track';
import { createVelocityTool } from './velocity';
import { createWhyTool } from './why';

export const TOOLS: Readonly<Record<ToolName, () => Tool>> = {
  knife: createKnifeTool,
  move: createMoveTool,
  box: () => createShapeTool('box', () => sketchBox),
  ball: () =>
    createShapeTool('ball', () => (optionsStore.getState().hoop ? sketchHoop : sketchCircle)),
  polygon: () => createShapeTool('polygon', () => sketchPolygon(optionsStore.getState().sides)),
  draw: createOutlineTool,
  track: createTrackTool,
  pin: () => createJointTool('pin'),
  weld: () => createJointTool('weld'),
  slider: () => createJointTool('slider'),
  rope: createRopeTool,
  rod: () => createJointTool('rod'),
  spring: () => createJointTool('spring'),
  push: createPushTool,
  attraction: createAttractionTool,
  fluid: createFluidTool,
  emitter: createEmitterTool,
  sensor: createSensorTool,
  velocity: createVelocityTool,
  ruler: createRulerTool,
  why: createWhyTool,
};
