import type { Editor } from '../editor/editor';
import { attachCamera, cameraStore } from './camera/camera';
import { listenToCopying } from './input/clipboard';
import { Crosshair } from './input/crosshair';
import { Hand } from './input/hand';
import { listenToKeys } from './input/keys';
import { listenForMenu } from './input/menu';
import { listenToPointers } from './input/pointers';
import { listenToWheel } from './input/wheel';
import { drawBodies } from './layers/bodies';
import { drawEmitters } from './layers/emitters';
import { drawForcesOnceFetched } from './layers/forces/fetched';
import { drawFreeBodyOnceFetched } from './layers/free-body/fetched';
import { createDimmer, drawHighlight } from './layers/highlight';
import { drawJoints } from './layers/joints';
import { createSolidsLayer } from './layers/kept/fetched';
import { drawLabels } from './layers/labels';
import { drawOverlays, drawUnderlays } from './layers/overlays';
import { drawSelected } from './layers/selection';
import { drawSnapGrid } from './layers/snap-grid';
import { createRenderer } from './painting/renderer';
import { uiStore } from './state/canvas-state';
import { optionsStore } from './state/options';
import { pruneSelection, select } from './state/selection';
import { unitsStore } from './state/units';
import { unfinishedStore } from './state/unfinished';
import { createTool, fetchToolsOnInput } from './tools/create';
import type { Layer, Tool } from './types';

/** Draws the open scene on the canvas and works the tools from its input, until told to stop. */
export function mountCanvas(canvas: HTMLCanvasElement, editor: Editor): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const detachCamera = attachCamera(canvas, editor);

  const dimming = createDimmer();
  const solids = createSolidsLayer();
  const layers: Layer[] = [
    drawSnapGrid,
    drawUnderlays,
    drawEmitters,
    (paint) => drawBodies(paint, dimming(paint), solids),
    drawForcesOnceFetched,
    drawJoints,
    (paint) => drawLabels(paint, dimming(paint)),
    drawOverlays,
    drawHighlight,
    (paint) => drawSelected(paint, uiStore.getState().selection),
    (paint) => hand.draw(paint),
    // After the tool, so that its figures can keep clear of the handles.
    drawFreeBodyOnceFetched,
    (paint) => crosshair.draw(paint),
  ];
  const renderer = createRenderer(canvas, editor, layers, () => crosshair.point, signal);
  const hand = new Hand(canvas, editor, renderer, pickedTool());
  const crosshair: Crosshair = new Crosshair(canvas, hand);

  function pickedTool(): Tool {
    return createTool(uiStore.getState().tool, () => hand.repeat());
  }

  function takeTool(): void {
    // The switch means something else in each tool, and some do not show it.
    optionsStore.setState({ shift: false });
    hand.take(pickedTool());
  }

  if (uiStore.getState().visitor) {
    // The right button pans.
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  } else {
    fetchToolsOnInput(signal);
    listenForMenu(canvas, hand, signal);
    listenToCopying(canvas, editor, signal);
  }
  listenToPointers(canvas, editor, hand, signal);
  listenToWheel(canvas, signal);
  listenToKeys(canvas, editor, hand, crosshair, signal);

  const subscriptions = [
    editor.live.subscribe(({ view }, before) => {
      if (view === before.view) return;
      pruneSelection(view);
      hand.recheck();
      renderer.redraw();
    }),
    editor.work.subscribe(({ workId, playing }, before) => {
      if (workId !== before.workId) {
        takeTool();
        select({});
      }
      if (playing !== before.playing) renderer.redraw();
    }),
    uiStore.subscribe(({ tool, selection }, before) => {
      const [body] = selection.bodies;
      if (body !== before.selection.bodies[0]) editor.watchBody(body);
      if (tool !== before.tool) takeTool();
      renderer.redraw();
    }),
    cameraStore.subscribe(() => {
      hand.repeat();
      renderer.redraw();
    }),
    optionsStore.subscribe(renderer.redraw),
    unitsStore.subscribe(renderer.redraw),
    unfinishedStore.subscribe(renderer.redraw),
  ];

  return () => {
    hand.cancel();
    hand.leave();
    for (const unsubscribe of subscriptions) unsubscribe();
    detachCamera();
    lifetime.abort();
  };
}
