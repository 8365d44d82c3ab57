/**
 * Matter gives convex bodies 4× their true inertia, and stacks topple with less. It leaves the
 * parallel-axis term out of compounds, so we set the value on every body.
 */
export const INERTIA_SCALE = 4;
