import { type ReactNode, useEffect, useRef } from 'react';
import { mountCanvas } from '../../canvas/mount';
import { classes } from '../kit/classes';
import { useEditor } from '../page-context';
import { keepFocus } from './keep-focus';
import { SCENE_CANVAS_ID } from './scene-focus';
import styles from './SceneCanvas.module.css';

/** The id of the line that says what the tool in hand does. */
export const HINT_ID = 'tool-hint';

interface SceneCanvasProps {
  /** Gives the `scroll-padding` that the camera keeps clear when it fits the scene. */
  readonly className: string | undefined;
}

export function SceneCanvas({ className }: SceneCanvasProps): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => mountCanvas(canvas.current!, editor), [editor]);
  useEffect(keepFocus, []);

  return (
    <canvas
      ref={canvas}
      id={SCENE_CANVAS_ID}
      role="application"
      aria-label="Scene"
      aria-describedby={HINT_ID}
      tabIndex={0}
      className={classes(styles.canvas, className)}
    />
  );
}
