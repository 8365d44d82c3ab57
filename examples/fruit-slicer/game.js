import { slice, trackContacts } from 'bitslice/matter';
import { drawBlade, drawDrop, drawFruit } from './draw.js';
import { createFruit, KIND_COUNT } from './fruit.js';

const { Bodies, Body, Common, Composite, Engine, Events, Query, Vector } = Matter;

/** The world is this high in any window, with x = 0 in the middle. */
const HEIGHT = 720;
const LIVES = 3;
/** ms */
const STEP = 1000 / 120;
const TRAIL_TIME = 120;
const FRESH_TIME = 250;

const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');
const engine = Engine.create();
const fruit = Composite.create();
const ground = Bodies.rectangle(0, HEIGHT + 400, 1e5, 400, { isStatic: true, isSensor: true });
Composite.add(engine.world, [fruit, ground]);

let score = 0;
let lives = LIVES;
let isPlaying = false;
let nextToss = 0;
let drops = [];
let trail = [];
/** Where the blade last was outside all fruit, while the pointer is down. */
let entry = null;

const now = () => engine.timing.timestamp;
const zoom = () => innerHeight / HEIGHT;
const halfWidth = () => innerWidth / zoom() / 2;

function showStatus(message = '') {
  document.querySelector('#score').textContent = score;
  document.querySelector('#message').textContent = message;
  const hearts = document.querySelector('#lives');
  hearts.textContent = '♥'.repeat(lives).padEnd(LIVES, '♡');
  hearts.ariaLabel = `${lives} of ${LIVES} lives`;
}

/** Fruit hangs in the air, in a row or a column, until the first cut. */
function waitForCut(message) {
  isPlaying = false;
  engine.gravity.y = 0;
  Composite.clear(fruit);
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const along = kind - (KIND_COUNT - 1) / 2;
    const place = halfWidth() > 330 ? { x: 160 * along, y: 330 } : { x: 0, y: 320 + 130 * along };
    const body = createFruit(kind, place);
    Body.setAngularVelocity(body, kind % 2 ? 0.006 : -0.009);
    Composite.add(fruit, body);
  }
  showStatus(message);
}

function start() {
  [isPlaying, score, lives, nextToss] = [true, 0, LIVES, now() + 1200];
  engine.gravity.y = 0.7;
  // The fruit that hung there costs no life.
  for (const body of fruit.bodies) body.plugin.isFree = true;
}

function toss() {
  const x = Common.random(-0.7, 0.7) * Math.min(halfWidth(), 500);
  const body = createFruit(Math.floor(Common.random(0, KIND_COUNT)), { x, y: HEIGHT + 80 });
  Body.setVelocity(body, { x: -x * Common.random(0, 0.009), y: -Common.random(14, 16.5) });
  Body.setAngularVelocity(body, Common.random(-0.06, 0.06));
  Composite.add(fruit, body);
  nextToss = now() + Common.random(0.2, 1) * Math.max(600, 1800 - 15 * score);
}

function splash({ position, plugin }) {
  for (let count = 0; count < 14; count++) {
    const velocity = Vector.rotate({ x: Common.random(0.5, 3.5), y: 0 }, Common.random(0, 7));
    drops.push({ position, velocity, radius: Common.random(3, 8), colour: plugin.juice });
  }
}

function cut(from, to) {
  // One swipe must not shave the pieces that it has just made.
  const bodies = fruit.bodies.filter(({ plugin }) => !(now() < plugin.freshUntil));
  const across = Vector.perp(Vector.normalise(Vector.sub(to, from)));
  for (const { parent, pieces } of slice(Matter, engine, from, to, { bodies })) {
    if (!isPlaying) start();
    for (const piece of pieces) {
      const side = Math.sign(Vector.dot(Vector.sub(piece.position, from), across));
      Body.setVelocity(piece, Vector.add(Body.getVelocity(piece), Vector.mult(across, 2 * side)));
      Body.setAngularVelocity(piece, Body.getAngularVelocity(piece) + 0.03 * side);
      piece.plugin.freshUntil = now() + FRESH_TIME;
    }
    splash(parent);
    score++;
    showStatus();
  }
}

function swipe({ clientX, clientY }) {
  const point = { x: clientX / zoom() - halfWidth(), y: clientY / zoom() };
  trail.push({ ...point, time: now() });
  entry ??= point;
  // The stroke starts a little further back, as the fruit may have flown over its entry.
  cut(Vector.add(entry, Vector.mult(Vector.normalise(Vector.sub(entry, point)), 40)), point);
  if (Query.point(fruit.bodies, point).length === 0) entry = point;
}

canvas.addEventListener('pointerdown', (event) => {
  if (!event.isPrimary) return;
  canvas.setPointerCapture(event.pointerId);
  [entry, trail] = [null, []];
  swipe(event);
});
canvas.addEventListener('pointermove', (event) => {
  if (canvas.hasPointerCapture(event.pointerId)) swipe(event);
});
addEventListener('keydown', ({ code, repeat }) => {
  if (code !== 'Space' || repeat) return;
  const y = isPlaying ? 330 : fruit.bodies[0].position.y;
  trail = [-1, -0.5, 0, 0.5, 1].map((share) => ({ x: share * halfWidth(), y, time: now() }));
  cut(trail[0], trail.at(-1));
});

// The star has five parts, and still lands only once.
trackContacts(Matter, engine, ({ phase, a, b }) => {
  const fallen = a === ground ? b : a;
  if (phase !== 'start' || !isPlaying) return;
  Composite.remove(fruit, fallen);
  if (fallen.cutout || fallen.plugin.isFree) return;
  if (--lives > 0) showStatus();
  else waitForCut(`You made ${score} ${score === 1 ? 'cut' : 'cuts'}. Slice to play again.`);
});

Events.on(engine, 'afterUpdate', () => {
  if (isPlaying && now() > nextToss) toss();
  for (const drop of drops) {
    drop.position = Vector.add(drop.position, drop.velocity);
    drop.velocity.y += 0.05;
    drop.radius -= 0.09;
  }
  drops = drops.filter(({ radius }) => radius > 0);
  trail = trail.filter(({ time }) => now() - time < TRAIL_TIME);
});

function draw() {
  const [width, height] = [innerWidth, innerHeight].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.reset();
  pen.setTransform(height / HEIGHT, 0, 0, height / HEIGHT, width / 2, 0);
  for (const drop of drops) drawDrop(pen, drop);
  for (const body of fruit.bodies) drawFruit(pen, body);
  drawBlade(pen, trail);
}

let simulated = 0;
function frame(time) {
  // After a pause, such as in a hidden tab, the game goes on from where it was.
  simulated = Math.max(simulated, time - 100);
  for (; simulated < time; simulated += STEP) Engine.update(engine, STEP);
  draw();
  requestAnimationFrame(frame);
}

waitForCut('Swipe through the fruit, or press Space. Let none fall whole.');
requestAnimationFrame(frame);
