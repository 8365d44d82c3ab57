export const STEPS_PER_SECOND = 60;
export const PIXELS_PER_METRE = 100;
