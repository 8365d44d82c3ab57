import type { Bounds } from '../../geometry/types';
import type { Scene } from '../../scene/model/types';
import { writeMatterModule, type ExportOptions } from './module';

function htmlText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function drawing({ minX, minY, maxX, maxY }: Bounds): string {
  return `const scene = createScene(Matter);
const render = Matter.Render.create({
  element: document.body,
  engine: scene.engine,
  options: { width: innerWidth, height: innerHeight, wireframes: false, background: '#16171d' },
});
const view = { min: { x: ${minX}, y: ${minY} }, max: { x: ${maxX}, y: ${maxY} } };
Matter.Render.lookAt(render, view, { x: 20, y: 20 });

function drawSprings({ context }) {
  Matter.Render.startViewTransform(render);
  context.beginPath();
  for (const [a, b] of (scene.springs ?? []).map((spring) => spring.ends())) {
    context.moveTo(a.point.x, a.point.y);
    context.lineTo(b.point.x, b.point.y);
  }
  context.strokeStyle = '#ffffff';
  context.stroke();
  Matter.Render.endViewTransform(render);
}

// Steps are 1/60 s whatever the screen's rate, and time lost in a hidden tab is let go.
let due = 0;
requestAnimationFrame(function frame(now) {
  for (due = Math.max(due, now - 50); due <= now; due += 1000 / 60) scene.step();
  Matter.Render.world(render);
  drawSprings(render);
  requestAnimationFrame(frame);
});`;
}

/** One HTML file that runs and draws the scene. Matter's own build is in it, so it works offline. */
export function writeMatterPage(
  scene: Scene,
  view: Bounds,
  matterBuild: string,
  options: ExportOptions,
): string {
  const module = writeMatterModule(scene, options).replace(/^export default /m, '');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(scene.title || 'Bitslice scene')}</title>
<style>body { margin: 0; background: #16171d } canvas { display: block }</style>
<body>
<script type="module">
${module}
${drawing(view)}
</script>
<script>
${matterBuild}
</script>
</body>
</html>
`;
}
