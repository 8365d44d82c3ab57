import { Grid3x3, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { forceTypesOffered, removeForce } from '../../canvas/state/forces';
import { changeSetting } from '../../editor/actions/settings';
import { ENGINES } from '../../engines/catalogue';
import { wordList } from '../../filters/wording';
import { vecLength } from '../../geometry/vec';
import type { Attraction, Field, Fluid, Force } from '../../scene/model/forces';
import { FLUID_DENSITIES, FLUID_NAMES } from '../../scene/model/materials';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { fieldRows } from '../bits/rows';
import { goToRow } from '../bits/view-state';
import { EngineCaveat } from '../EngineCaveat';
import { Button, IconButton } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Menu } from '../kit/Menu';
import { Segmented } from '../kit/Segmented';
import { useEditor } from '../page-context';
import { AddForceItems } from './AddForceItems';
import { Fold, Note, Scalar, Section, Vector } from './fields';
import styles from './Inspector.module.css';
import { PushFields } from './PushFields';
import { forceSubject, type Subject } from './subject';

interface OwnerProps {
  readonly body: Body;
  readonly view: View;
}

function MaskSummary({ field, view }: { readonly field: Field; readonly view: View }): ReactNode {
  const { filters } = view.settings;
  const names = filters.filter(({ category }) => category & field.mask).map(({ name }) => name);
  const who = names.length === filters.length ? 'every filter' : wordList(names, 3);
  function showRow(): void {
    goToRow(fieldRows(view.forces).find(({ members }) => members.includes(field))!);
  }
  return (
    <div className={styles.heading}>
      <Note>{who ? `It acts on ${who}.` : 'Its mask selects no filter, so it has no effect.'}</Note>
      <Button small icon={Grid3x3} onClick={showRow}>
        Mask
      </Button>
    </div>
  );
}

function AttractionFields({ of }: { readonly of: Subject<Attraction> }): ReactNode {
  return (
    <div className={styles.pair}>
      <Scalar of={of} field="strength" label="Strength" kind="attraction" />
      <p className={styles.besideHalf}>The acceleration at 1 m. Negative repels.</p>
    </div>
  );
}

function FluidFields({
  of,
  view,
}: {
  readonly of: Subject<Fluid>;
  readonly view: View;
}): ReactNode {
  const { density, drag, quadraticDrag, flow } = of.items[0]!;
  const flows = vecLength(flow) > 0;
  const inUse = [...(flows ? ['Flow'] : []), ...(quadraticDrag > 0 ? ['Quadratic drag'] : [])];
  return (
    <>
      <Segmented
        label="Fluid preset"
        options={FLUID_NAMES.map((name) => ({ value: name, label: name }))}
        value={FLUID_NAMES.find((name) => FLUID_DENSITIES[name] === density) ?? null}
        onChange={(name) => attempt(of.update('fluid', () => ({ density: FLUID_DENSITIES[name] })))}
      />
      <div className={styles.pair}>
        <Scalar of={of} field="density" label="Fluid density" kind="fluidDensity" />
        <Scalar of={of} field="drag" label="Drag" kind="damping" />
      </div>
      <Note>
        {vecLength(view.settings.world.gravity) > 0
          ? 'A body that is less dense floats. A preset leaves the drag as it is.'
          : 'Without gravity nothing floats, so the density has no effect.'}
      </Note>
      <Fold title="Flow" hint="Currents, quadratic drag" inUse={inUse}>
        <div className={styles.pair}>
          <Vector of={of} field="flow" label="Flow" kind="velocity" />
          <Scalar of={of} field="quadraticDrag" label="Quadratic drag" kind="quadraticDrag" />
        </div>
        {flows && drag + quadraticDrag === 0 && <Note>Without drag, the flow has no effect.</Note>}
      </Fold>
    </>
  );
}

function OwnFields({ force, body, view }: OwnerProps & { readonly force: Force }): ReactNode {
  const editor = useEditor();
  switch (force.type) {
    case 'push':
      return <PushFields of={forceSubject(editor, force)} body={body} view={view} />;
    case 'attraction':
      return <AttractionFields of={forceSubject(editor, force)} />;
    case 'fluid':
      return <FluidFields of={forceSubject(editor, force)} view={view} />;
  }
}

interface AccuracyProps {
  readonly view: View;
  readonly forces: readonly Force[];
}

/** Fields are true on either engine, but a push mostly turns a body or is set against friction. */
function Accuracy({ view, forces }: AccuracyProps): ReactNode {
  const editor = useEditor();
  const { engine, fine } = view.settings.world;
  const { caveats } = ENGINES[engine];
  if (caveats) {
    const pushes = forces.filter((force) => force.type === 'push');
    if (pushes.length === 0) return null;
    const turns = pushes.some(({ torque, anchor }) => torque !== 0 || anchor);
    return (
      <EngineCaveat caveat={turns ? caveats.torques : caveats.friction} className={styles.caveat} />
    );
  }
  if (fine) return null;
  const refine = (): Promise<void> =>
    changeSetting(editor, 'fine steps', 'world', (world) => ({ ...world, fine: true }));
  const offer = (
    <Button small onClick={() => attempt(refine())}>
      Use fine steps
    </Button>
  );
  return (
    <Callout kind="info" action={offer} className={styles.caveat}>
      Forces match the textbook only with fine steps.
    </Callout>
  );
}

function titleOf({ id, type }: Force): string {
  const name = id.startsWith(type) ? id : `${type}: ${id}`;
  return name[0]!.toUpperCase() + name.slice(1);
}

/** A section for each of the body's forces. */
export function ForceFields({ body, view }: OwnerProps): ReactNode {
  const editor = useEditor();
  const forces = view.forces.filter((force) => force.body === body.id);
  return forces.map((force) => {
    const title = titleOf(force);
    const remove = (
      <IconButton
        small
        icon={Trash2}
        label={`Remove ${force.id}`}
        onClick={() => attempt(removeForce(editor, force))}
      />
    );
    return (
      <div key={force.id} role="group" aria-label={title}>
        <Section title={title} aside={remove}>
          <OwnFields force={force} body={body} view={view} />
          {force.type !== 'push' && <MaskSummary field={force} view={view} />}
          {force === forces.at(-1) && <Accuracy view={view} forces={forces} />}
        </Section>
      </div>
    );
  });
}

export function AddForceMenu({ body, view }: OwnerProps): ReactNode {
  if (forceTypesOffered(view, body).length === 0) return null;
  const trigger = (
    <Button small variant="ghost" icon={Plus}>
      Add a force
    </Button>
  );
  return (
    <Menu label="Forces to add" align="end" trigger={trigger}>
      <AddForceItems body={body} view={view} />
    </Menu>
  );
}
