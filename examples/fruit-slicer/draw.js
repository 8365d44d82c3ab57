import { SHARPNESS } from './fruit.js';

/** A whole fruit is its sprite. A piece is the same sprite, clipped to the piece's cutout. */
export function drawFruit(pen, { position, angle, cutout, plugin: { sprite } }) {
  pen.save();
  pen.translate(position.x, position.y);
  pen.rotate(angle);
  if (cutout) {
    pen.translate(-cutout.centre.x, -cutout.centre.y);
    pen.beginPath();
    for (const { x, y } of cutout.outline) pen.lineTo(x, y);
    pen.clip();
  }
  const size = sprite.width / SHARPNESS;
  pen.drawImage(sprite, -size / 2, -size / 2, size, size);
  pen.restore();
}

export function drawDrop(pen, { position, radius, colour }) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(position.x, position.y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Thin at its tail, and wide at the pointer. */
export function drawBlade(pen, trail) {
  pen.strokeStyle = 'white';
  pen.lineCap = 'round';
  for (let index = 1; index < trail.length; index++) {
    pen.lineWidth = (7 * index) / trail.length;
    pen.beginPath();
    pen.moveTo(trail[index - 1].x, trail[index - 1].y);
    pen.lineTo(trail[index].x, trail[index].y);
    pen.stroke();
  }
}
