import { speedText } from '../../canvas/tools/readouts';
import type { EndEvent, EndReason, PassEvent } from '../../contacts/types';
import { type Clock, STEADY_CLOCK } from '../../scene/model/clock';
import { ruleName } from '../../scene/model/rules';
import type { UnitSystem } from '../../scene/model/unit-systems';
import { countText } from '../../scene/schema/wording';
import { stepsText } from '../timeline/steps-text';
import type { Row } from './rows';

const END_REASONS: Record<EndReason, string> = {
  separated: 'separated',
  filter: 'filter edited',
  sliced: 'sliced',
  removed: 'removed',
  changed: 'body changed',
};

const RULE_DEEDS: Partial<typeof END_REASONS> = { filter: 'filter changed', sliced: 'shattered' };

function endReason({ reason, rule }: EndEvent): string {
  if (rule === undefined) return END_REASONS[reason];
  return `${RULE_DEEDS[reason] ?? END_REASONS[reason]} by ${ruleName(rule)}`;
}

function passReason({ a, b, reason }: PassEvent): string {
  switch (reason) {
    case 'same-group':
      return 'same negative group';
    case 'mask-both':
      return 'neither mask has the other';
    case 'mask-a':
      return `${a.filter}'s mask leaves out ${b.filter}`;
    case 'mask-b':
      return `${b.filter}'s mask leaves out ${a.filter}`;
    case 'jointed':
      return 'a joint keeps them apart';
    case 'one-way':
      return 'one-way, and not met from its top';
  }
}

/** The last column. `now` is the current step. */
export function rowDetail(
  row: Row,
  now: number,
  units: UnitSystem,
  clock: Clock = STEADY_CLOCK,
): string {
  const { step } = row.event;
  switch (row.kind) {
    case 'entry':
      return row.event.phase === 'start'
        ? speedText(row.event.impact.speed, units)
        : `${stepsText(step, clock, step - row.event.steps)}, ${endReason(row.event)}`;
    case 'ongoing':
      return `for ${stepsText(now, clock, step)}`;
    case 'passed':
      return passReason(row.event);
    case 'flicker':
      return `×${countText(row.count)} in ${stepsText(row.until, clock, step)}`;
  }
}
