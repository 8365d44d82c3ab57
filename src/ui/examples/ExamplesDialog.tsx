import { type ReactNode, useEffect, useRef } from 'react';
import { attempt } from '../../browser/notices';
import { drawSceneToCanvas } from '../../canvas/painting/picture';
import { type Example, EXAMPLES } from '../../scene/examples/catalogue';
import { Dialog } from '../kit/Dialog';
import { useEditor } from '../page-context';
import styles from './ExamplesDialog.module.css';
import { openExample } from './open-example';

const TOPICS = [...new Set(EXAMPLES.map(({ topic }) => topic))];

function Card({
  example,
  onOpen,
}: {
  readonly example: Example;
  readonly onOpen: () => void;
}): ReactNode {
  const editor = useEditor();
  const { scene, summary } = example;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawSceneToCanvas(scene, canvas.current!), [scene]);
  const open = (): void => {
    attempt(openExample(editor, example));
    onOpen();
  };
  return (
    <button type="button" className={styles.card} onClick={open}>
      <canvas ref={canvas} width={480} height={280} aria-hidden />
      <span className={styles.title}>{scene.title}</span>
      <span className={styles.summary}>{summary}</span>
    </button>
  );
}

export function ExamplesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title="Examples" size="large" onClose={onClose}>
      {TOPICS.map((topic) => (
        <section key={topic} className={styles.topic}>
          <h3>{topic}</h3>
          <div className={styles.cards}>
            {EXAMPLES.filter((example) => example.topic === topic).map((example) => (
              <Card key={example.name} example={example} onOpen={onClose} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
