// The sprites are painted here, so that the game needs no image files. Any image would do.
const { Bodies, Body, Vertices } = Matter;

/** Sprite pixels to one of the world's. */
export const SHARPNESS = 3;

const polar = (radius, turns) => ({
  x: radius * Math.sin(2 * Math.PI * turns),
  y: -radius * Math.cos(2 * Math.PI * turns),
});

/** Calls `paint` that many times, turned a little further each time. */
function around(pen, count, paint) {
  for (let index = 0; index < count; index++) {
    paint(index);
    pen.rotate((2 * Math.PI) / count);
  }
}

function oval(pen, colour, width, height = width, y = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(0, y, width, height, 0, 0, 2 * Math.PI);
  pen.fill();
}

function polygon(pen, colour, points) {
  pen.fillStyle = pen.strokeStyle = colour;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

const starArm = (radius, arm) => [
  { x: 0, y: 0 },
  polar(radius * 0.52, (arm - 0.5) / 5),
  polar(radius, arm / 5),
  polar(radius * 0.52, (arm + 0.5) / 5),
];

const round = (radius) => Bodies.circle(0, 0, radius);

const KINDS = [
  {
    radius: 48,
    juice: '#ffa62b',
    create: round,
    paint(pen) {
      oval(pen, '#f57c00', 48);
      oval(pen, '#fff1d0', 43);
      pen.lineWidth = 4;
      const segment = [polar(8, 0), polar(37, -0.034), polar(38, 0), polar(37, 0.034)];
      around(pen, 10, () => polygon(pen, '#ffa62b', segment));
    },
  },
  {
    radius: 72,
    juice: '#f4475b',
    create: round,
    paint(pen) {
      oval(pen, '#1f7a3d', 72);
      oval(pen, '#dff5c4', 66);
      oval(pen, '#fb7f86', 60);
      oval(pen, '#f4475b', 56);
      around(pen, 16, (index) => oval(pen, '#35161a', 2.6, 4.6, index % 2 ? 41 : 25));
    },
  },
  {
    radius: 58,
    juice: '#ffe066',
    // A concave body: five parts, which the knife takes as one outline.
    create(radius) {
      const arms = [0, 1, 2, 3, 4].map((arm) => starArm(radius, arm));
      const part = (vertices) => Body.create({ vertices, position: Vertices.centre(vertices) });
      return Body.create({ parts: arms.map(part) });
    },
    paint(pen) {
      around(pen, 5, () => polygon(pen, '#c9b518', starArm(57, 0)));
      around(pen, 5, () => polygon(pen, '#ffe066', starArm(49, 0)));
      around(pen, 5, () => oval(pen, '#fff6c2', 5, 15, -16));
      around(pen, 5, () => oval(pen, '#8a5a1c', 2, 4.5, -14));
    },
  },
  {
    radius: 40,
    juice: '#9bd143',
    create: round,
    paint(pen) {
      oval(pen, '#7a5630', 40);
      oval(pen, '#7fbf2e', 37);
      around(pen, 18, () => oval(pen, '#b3e060', 2.4, 13, 20));
      oval(pen, '#f6f8d2', 11);
      around(pen, 18, (index) => oval(pen, '#20240f', 1.2, 2.3, index % 2 ? 19 : 15));
    },
  },
].map((kind) => {
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = 2 * kind.radius * SHARPNESS;
  const pen = sprite.getContext('2d');
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, sprite.width / 2, sprite.height / 2);
  pen.lineJoin = 'round';
  kind.paint(pen);
  return { ...kind, sprite };
});

export const KIND_COUNT = KINDS.length;

/** Pieces inherit `plugin`, so each knows its sprite and its juice. */
export function createFruit(kind, position) {
  const { create, radius, sprite, juice } = KINDS[kind];
  const body = create(radius);
  Body.set(body, { position, frictionAir: 0, plugin: { sprite, juice } });
  // Fruit passes through fruit.
  body.collisionFilter.group = -1;
  return body;
}
