import { type ReactNode, useEffect, useRef } from 'react';
import { drawSceneToCanvas } from '../../canvas/painting/picture';
import type { Example } from '../../scene/examples/catalogue';
import styles from './ExamplesDialog.module.css';

interface ExampleCardProps {
  readonly example: Example;
  readonly onOpen: (example: Example) => void;
}

export function ExampleCard({ example, onOpen }: ExampleCardProps): ReactNode {
  const { scene, summary } = example;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    // A task for each picture, so that the gallery shows and takes keys before they are all drawn.
    const timer = setTimeout(() => drawSceneToCanvas(scene, element));
    return () => clearTimeout(timer);
  }, [scene]);
  return (
    <button type="button" className={styles.card} onClick={() => onOpen(example)}>
      <canvas ref={canvas} width={480} height={280} aria-hidden />
      <span className={styles.title}>{scene.title}</span>
      <span className={styles.summary}>{summary}</span>
    </button>
  );
}
