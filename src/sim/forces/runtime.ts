// All that a world calls. It is fetched only for a scene that has forces or scatter.
export { attractionEnergy } from './attraction';
export { inheritingEdits } from './inherit';
export { scattered } from './scatter';
export { forcesOfStep } from './step';
