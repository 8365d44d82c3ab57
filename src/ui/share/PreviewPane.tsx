import { ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { drawSceneToCanvas } from '../../canvas/painting/picture';
import type { LinkView } from '../../editor/actions/links';
import { Button } from '../kit/Button';
import { useSize } from '../kit/use-size';
import { themeStore } from '../theme/theme';
import { EMBED_SIZE } from './embed';
import styles from './Panes.module.css';

const CAPTIONS: Readonly<Record<LinkView, string>> = {
  editor: 'It opens with every tool and panel.',
  player: 'What a visitor sees.',
};

/** The player itself, shrunk from the size at which it is embedded. */
function PlayerPreview({ link }: { readonly link: string }): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const { width } = useSize(stage);
  return (
    <div ref={stage} className={styles.stage}>
      <iframe
        inert
        title="Preview of the player"
        src={link}
        {...EMBED_SIZE}
        style={{ transform: `scale(${width / EMBED_SIZE.width})` }}
      />
    </div>
  );
}

/** Only a picture, because a second editor would add the scene to My scenes. */
function ScenePreview({ link }: { readonly link: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { theme } = useStore(themeStore);
  useEffect(() => {
    const target = canvas.current!;
    attempt(
      import('../../formats/link/link').then(({ readLink }) =>
        drawSceneToCanvas(readLink(link).recording.start, target),
      ),
    );
  }, [link, theme]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label="The scene that the link opens"
      {...EMBED_SIZE}
      className={styles.stage}
    />
  );
}

interface PreviewPaneProps {
  readonly link: string;
  readonly view: LinkView;
}

export function PreviewPane({ link, view }: PreviewPaneProps): ReactNode {
  return (
    <>
      {view === 'player' ? <PlayerPreview link={link} /> : <ScenePreview link={link} />}
      <div className={styles.caption}>
        <p>{CAPTIONS[view]}</p>
        <Button small icon={ExternalLink} onClick={() => open(link, '_blank', 'noopener')}>
          Try it in a new tab
        </Button>
      </div>
    </>
  );
}
