import { shapeProperties, shapeRadius } from '../../../geometry/shape';
import type { Body } from '../../../scene/model/types';

/** CSS px */
const WIDEST = 120;

/** Scene px from a body's centre of mass to the marks around it. A long body's stay near its middle. */
export function ringRadius({ shape }: Body, pixel: number): number {
  return Math.min(shapeRadius(shape), Math.sqrt(shapeProperties(shape).area), WIDEST * pixel);
}
