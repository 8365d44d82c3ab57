export const box = (width: number, height = width): object => ({ type: 'box', width, height });

export const circle = (radius: number): object => ({ type: 'circle', radius });

export const compound = (...parts: object[]): object => ({ type: 'compound', parts });

/** Its top is at y = 0. */
export const FLOOR = { id: 'floor', shape: box(4000, 100), position: [0, 50], static: true };
