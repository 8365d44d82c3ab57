import { type ReactNode, useEffect, useRef } from 'react';
import { drawSceneToCanvas } from '../../canvas/painting/picture';
import { parseStart } from '../../scene/schema/parse';
import styles from './SaveRow.module.css';

/** Of JSON. A larger scene would hold up the list, so it goes without a picture. */
const MOST_CHARACTERS = 500_000;

/** Drawn once it scrolls into view. `json` is a scene's. */
export function Thumbnail({ json }: { readonly json: string }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      try {
        drawSceneToCanvas(parseStart(JSON.parse(json)), canvas);
      } catch {
        // It stays blank. Opening the scene says what is wrong with it.
      }
    });
    if (json.length <= MOST_CHARACTERS) observer.observe(canvas);
    return () => observer.disconnect();
  }, [json]);
  return <canvas ref={ref} width={144} height={96} aria-hidden className={styles.picture} />;
}
