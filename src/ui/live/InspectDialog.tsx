import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { appAddress } from '../../browser/address';
import { stringLiteral } from '../../code/identifier';
import { CodeView } from '../code/CodeView';
import { Dialog } from '../kit/Dialog';
import styles from './Live.module.css';
import { SpellingChoice, spellingStore } from './SpellingChoice';

const GAMES = {
  matter: { inCode: 'Matter, engine', inConsole: 'Matter, engine' },
  phaser: {
    inCode: 'Phaser.Physics.Matter.Matter, this.matter.world.engine',
    inConsole: 'Phaser.Physics.Matter.Matter, game.scene.getScenes(true)[0].matter.world.engine',
  },
};

function importCode(game: string, site: URL): string {
  return `import { inspect } from 'bitslice/inspect';

const inspector = inspect(${game}, {
  url: ${stringLiteral(site.href)},
  categories: { player: 2, shot: 4 }, // your names for bits
});
addEventListener('keydown', ({ key }) => key === 'F2' && inspector.open());`;
}

/** A classic script, because a host need not let another origin import a module. */
function consoleCode(game: string, site: URL): string {
  const source = stringLiteral(new URL('inspect.js', site).href);
  return `document.head.append(Object.assign(document.createElement('script'), { src: ${source}, onload: () => (window.inspector = Bitslice.inspect(${game})).open() }));`;
}

export function InspectDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { spelling } = useStore(spellingStore);
  const site = new URL('.', appAddress());
  const { inCode, inConsole } = GAMES[spelling];
  return (
    <Dialog title="Inspect your game" anchored onClose={onClose}>
      <div className={styles.page}>
        <p>
          Watch your running game here. Rewind its last 30 s to a bad hit, ask Why?, and flip the
          bit: the game changes at once. Nothing leaves your browser.
        </p>
        <a href={`${site.href}demo/index.html`} target="_blank" className={styles.demo}>
          <Gamepad2 aria-hidden />
          Try it on a demo game with a bug
        </a>
        <SpellingChoice />
        <CodeView
          fitted
          code={importCode(inCode, site)}
          language="javascript"
          label="Code for your game"
          actions={<h3>In your code</h3>}
        >
          <p className={styles.muted}>
            Install Bitslice’s package, add this, and press F2 in the game.
          </p>
        </CodeView>
        <CodeView
          fitted
          code={consoleCode(inConsole, site)}
          language="javascript"
          label="Line for your game’s console"
          actions={<h3>Or from its console, with no rebuild</h3>}
        >
          <p className={styles.muted}>
            The console must be able to reach{' '}
            <code>{spelling === 'matter' ? 'Matter' : 'Phaser'}</code> and your{' '}
            <code>{spelling === 'matter' ? 'engine' : 'game'}</code>. If the pop-up is blocked,
            allow it and enter <code>inspector.open()</code>.
          </p>
        </CodeView>
      </div>
    </Dialog>
  );
}
