import { FileDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { attempt } from '../../browser/notices';
import { toScene } from '../../canvas/camera/camera';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { useEditor } from '../page-context';
import styles from './DropZone.module.css';

function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])')
  );
}

function holdsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** A field keeps the text that is dropped or pasted into it. */
function take(editor: Editor, event: Event, data: DataTransfer | null, at?: Vec): void {
  if (!data || event.defaultPrevented) return;
  const files = [...data.files];
  const text = data.getData('text/plain');
  const forField = isTextField(event.target) && (files.length === 0 || event.type === 'paste');
  if (forField || (files.length === 0 && text.trim() === '')) return;
  event.preventDefault();
  // They can be had only during the event.
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  attempt(
    import('./incoming').then(({ takeFiles, takeFolders, takeText }) => {
      if (entries.some(({ isDirectory }) => isDirectory)) return takeFolders(editor, entries);
      return files.length > 0 ? takeFiles(editor, files, at) : takeText(editor, text, at);
    }),
  );
}

/** Takes scenes, links, drawings and code that are dropped or pasted anywhere on the page. */
export function DropZone(): ReactNode {
  const editor = useEditor();
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Entering a child comes before leaving its parent, so only a count tells when the drag is out.
    let depth = 0;
    const deepen = (event: DragEvent, by: number): void => {
      depth = Math.max(0, depth + by);
      setHovering(depth > 0 && holdsFiles(event));
    };
    const allow = (event: DragEvent): void => {
      if (holdsFiles(event) || !isTextField(event.target)) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      deepen(event, -depth);
      const onCanvas =
        event.target instanceof HTMLCanvasElement && event.target.ariaLabel === 'Scene';
      take(
        editor,
        event,
        event.dataTransfer,
        onCanvas ? toScene([event.clientX, event.clientY]) : undefined,
      );
    };
    addEventListener('dragenter', (event) => deepen(event, 1), { signal });
    addEventListener('dragleave', (event) => deepen(event, -1), { signal });
    addEventListener('dragover', allow, { signal });
    addEventListener('drop', drop, { signal });
    addEventListener('paste', (event) => take(editor, event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [editor]);

  if (!hovering) return null;
  return (
    <div className={styles.veil}>
      <p className={styles.card}>
        <FileDown aria-hidden />
        Drop a scene to open it, an SVG to add its shapes, or a game's code to read its filters
      </p>
    </div>
  );
}
