import { stringLiteral } from '../../code/identifier';
import type { Bounds } from '../../geometry/types';
import type { Scene } from '../../scene/model/types';
import HELPERS from './helper-text.json' with { type: 'json' };
import { writeMatterModule, type ExportOptions } from './module';

function htmlText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One HTML file that runs and draws the scene. Matter's own build is in it, so it works offline. */
export function writeMatterPage(
  scene: Scene,
  view: Bounds,
  matterBuild: string,
  options: ExportOptions,
): string {
  const module = writeMatterModule(scene, options).replace(/^export default /m, '');
  const { follow } = scene.overlays;
  const followed = follow === undefined ? '' : `, ${stringLiteral(follow)}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(scene.title || 'Bitslice scene')}</title>
<style>body { margin: 0; background: #16171d } canvas { display: block }</style>
<body>
<script type="module">
${module}
${HELPERS.show.text}

show(createScene(Matter), ${JSON.stringify(view)}, document.body${followed});
</script>
<script>
${matterBuild}
</script>
</body>
</html>
`;
}
