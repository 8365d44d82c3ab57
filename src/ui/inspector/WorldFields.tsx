import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { ENGINES, PRECISE_ENGINE } from '../../engines/catalogue';
import { vecEquals } from '../../geometry/vec';
import { newBodyFields } from '../../scene/model/defaults';
import type { Settings } from '../../scene/model/types';
import { EARTH_GRAVITY } from '../../scene/model/units';
import { Checkbox } from '../kit/Checkbox';
import { Segmented } from '../kit/Segmented';
import { Select } from '../kit/Select';
import { TextField } from '../kit/TextField';
import { layoutStore } from '../shell/layout';
import { useUnits } from '../use-units';
import { NotesField } from '../shell/NotesField';
import { Amount, Note, Row, Scalar, Section, Vector } from './fields';
import styles from './Inspector.module.css';
import { MatterWorldFields } from './MatterFields';
import { partOf, type Subject } from './subject';

/** px/s², downwards. */
const GRAVITIES = { Earth: EARTH_GRAVITY, Moon: 162, None: 0 };
type Preset = keyof typeof GRAVITIES;
const PRESETS = Object.keys(GRAVITIES) as Preset[];

function Description({ of }: { readonly of: Subject<Settings> }): ReactNode {
  const { title } = of.items[0]!;
  const ref = useRef<HTMLDivElement>(null);
  const wanted = useStore(layoutStore, (state) => state.notesFieldWanted);
  useEffect(() => {
    if (!wanted) return;
    ref.current!.querySelector('textarea')!.focus();
    layoutStore.setState({ notesFieldWanted: false });
  }, [wanted]);
  return (
    <div ref={ref}>
      <Section title="Description">
        <TextField
          label="Title"
          value={title}
          placeholder="Untitled"
          onCommit={(text) => of.update('title', () => ({ title: text }))}
        />
        <NotesField />
      </Section>
    </div>
  );
}

export function WorldFields({ of }: { readonly of: Subject<Settings> }): ReactNode {
  const { world } = of.items[0]!;
  const units = useUnits();
  const precise = world.engine === PRECISE_ENGINE;
  const ofWorld = partOf(of, 'world');
  return (
    <>
      <Section title="Gravity" aside={<Note>y points {units.yPoints}</Note>}>
        <Segmented
          label="Gravity preset"
          options={PRESETS.map((preset) => ({ value: preset, label: preset }))}
          value={PRESETS.find((preset) => vecEquals(world.gravity, [0, GRAVITIES[preset]])) ?? null}
          onChange={(preset) =>
            attempt(ofWorld.update('gravity', () => ({ gravity: [0, GRAVITIES[preset]] })))
          }
        />
        <Row>
          <Vector of={ofWorld} field="gravity" label="Gravity" kind="gravity" />
        </Row>
      </Section>
      <Section title="Simulation">
        <Select
          label="Engine"
          options={Object.values(ENGINES).map(({ name, label }) => ({ value: name, label }))}
          value={world.engine}
          onChange={(engine) => attempt(ofWorld.update('engine', () => ({ engine })))}
        />
        <Note>{ENGINES[world.engine].description}</Note>
        <Row>
          <Scalar of={ofWorld} field="substeps" label="Substeps" kind="substeps" />
          <p className={styles.besideField}>
            {precise ? 'More are more exact, and slower.' : 'More are steadier. A game takes 1.'}
          </p>
        </Row>
        <Row>
          <Amount
            of={ofWorld}
            label="Default drag"
            kind="airDrag"
            read={(settings) => newBodyFields(settings).airDrag}
            write={(drag) => ({ newBodyAirDrag: drag || undefined })}
          />
          <p className={styles.besideField}>The air drag of bodies that you make.</p>
        </Row>
        {precise && (
          <Checkbox
            label="Fine steps"
            tooltip="Forces, ropes and springs act four times a substep: more exact, and slower"
            checked={world.fine ?? false}
            onChange={(on) =>
              attempt(ofWorld.update('fine steps', () => ({ fine: on || undefined })))
            }
          />
        )}
        {precise && (
          <Checkbox
            label="Sleep"
            tooltip="Bodies at rest are not simulated until something could move them: much faster"
            checked={world.sleep ?? false}
            onChange={(on) => attempt(ofWorld.update('sleep', () => ({ sleep: on || undefined })))}
          />
        )}
      </Section>
      <MatterWorldFields of={ofWorld} />
      <Description of={of} />
    </>
  );
}
