import * as z from 'zod/mini';
import { LIMITS } from '../model/limits';
import { type Control, PANEL_NAMES, type Player, TOOL_NAMES } from '../model/player';
import { finite, list, name, positive, record, word } from './fields';

const controlSchema: z.ZodMiniType<Control> = record({
  label: name,
  target: name,
  field: name,
  min: finite,
  max: finite,
  step: z.optional(positive),
});

export const controlsSchema = list(controlSchema, LIMITS.controls, 'controls');

export const playerSchema: z.ZodMiniType<Player> = record({
  tools: z.optional(list(word(TOOL_NAMES), TOOL_NAMES.length, 'tools')),
  panels: z.optional(list(word(PANEL_NAMES), PANEL_NAMES.length, 'panels')),
});
