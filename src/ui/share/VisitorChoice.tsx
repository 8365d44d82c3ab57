import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { counted } from '../../filters/wording';
import { PLAYER_DEFAULTS } from '../../scene/model/player';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Checkbox } from '../kit/Checkbox';
import { useEditor, useWork } from '../page-context';
import { ALL_TABS } from '../shell/Panel';
import { TOOLS } from '../shell/tools';
import { choose, offerStore } from './offer';
import { grant, GRANTABLE, type Grants, hidesPlots } from './visitor';
import styles from './VisitorChoice.module.css';

interface GrantListProps<List extends keyof Grants> {
  readonly list: List;
  readonly heading: string;
  readonly labelOf: (name: Grants[List][number]) => string;
}

function changeGrant<List extends keyof Grants>(
  editor: Editor,
  list: List,
  name: Grants[List][number],
  granted: boolean,
): void {
  attempt(grant(editor, list, name, granted));
  // Its turn comes after the edit's.
  choose(editor, offerStore.getState().choice);
}

function GrantList<List extends keyof Grants>(props: GrantListProps<List>): ReactNode {
  const { list, heading, labelOf } = props;
  type Name = Grants[List][number];
  const editor = useEditor();
  const granted = useWork(
    ({ scene }) => (scene.player?.[list] ?? PLAYER_DEFAULTS[list]) as readonly Name[],
  );

  return (
    <details className={styles.list}>
      <summary>
        <ChevronRight size={14} aria-hidden />
        <strong>{heading}</strong>
        <span>{granted.map(labelOf).join(', ') || 'None'}</span>
      </summary>
      <div role="group" aria-label={`${heading} that a visitor gets`} className={styles.names}>
        {(GRANTABLE[list] as readonly Name[]).map((name) => (
          <Checkbox
            key={name}
            label={labelOf(name)}
            checked={granted.includes(name)}
            onChange={(checked) => changeGrant(editor, list, name, checked)}
          />
        ))}
      </div>
    </details>
  );
}

/** What the player offers. It is part of the scene, so it is saved, and can be undone. */
export function VisitorChoice(): ReactNode {
  const editor = useEditor();
  const plotsHidden = useWork(({ scene }) => hidesPlots(scene));
  const sliders = useWork(({ scene }) => scene.controls?.length ?? 0);
  return (
    <div>
      <GrantList list="tools" heading="Tools" labelOf={(tool) => TOOLS[tool].label} />
      <GrantList
        list="panels"
        heading="Panels"
        labelOf={(panel) => ALL_TABS.find(({ value }) => value === panel)!.label}
      />
      <p className={styles.sliders}>
        {sliders > 0
          ? `A visitor also gets the scene's ${counted(sliders, 'slider', 'sliders')}.`
          : 'No sliders yet. Any number in the Body tab can be made one.'}
      </p>
      {plotsHidden && (
        <Callout
          kind="info"
          action={
            <Button small onClick={() => changeGrant(editor, 'panels', 'plots', true)}>
              Show plots
            </Button>
          }
        >
          A visitor sees no plots, and cannot keep runs.
        </Callout>
      )}
    </div>
  );
}
