import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { bodyCentroid } from '../../scene/model/materials';
import {
  MATTER_BODY_DEFAULTS,
  MATTER_WORLD_DEFAULTS,
  type MatterJointValues,
} from '../../scene/model/matter-values';
import type { BodyTemplate, WorldSettings } from '../../scene/model/types';
import { shapeProperties } from '../../geometry/shape';
import { vecAdd, vecSub } from '../../geometry/vec';
import { Button } from '../kit/Button';
import { Checkbox } from '../kit/Checkbox';
import { Fold, Note, Scalar, Vector } from './fields';
import styles from './Inspector.module.css';
import { sharedValue, type Subject } from './subject';
import type { FieldKind } from './units';

interface Holder<V> {
  readonly matter?: V;
}

/** The values of the items that have any, as `show` gives them. `store` turns a change back. */
function valuesOf<T extends Holder<object>, Shown>(
  of: Subject<T>,
  show: (item: T) => Shown,
  store: (change: Partial<Shown>, item: T) => object = (change) => change,
): Subject<Shown> {
  return {
    items: of.items.filter(({ matter }) => matter).map(show),
    update: (label, change) =>
      of.update(label, (item) => {
        const matter = item.matter && { ...item.matter, ...store(change(show(item)), item) };
        return { matter } as Partial<T>;
      }),
  };
}

interface MatterFoldProps<T> {
  readonly of: Subject<T>;
  readonly note: string;
  readonly children: ReactNode;
}

/** Only what came from a game has one. */
function MatterFold<T extends Holder<object>>({
  of,
  note,
  children,
}: MatterFoldProps<T>): ReactNode {
  if (of.items.every(({ matter }) => !matter)) return null;
  const remove = (): void =>
    attempt(of.update('Matter.js values', () => ({ matter: undefined }) as Partial<T>));
  return (
    <Fold title="Matter.js values" hint="From the game" inUse={[]}>
      {children}
      <Note>{note}</Note>
      <Button small onClick={remove}>
        Remove these values
      </Button>
    </Fold>
  );
}

function Scalars<K extends string>(props: {
  readonly of: Subject<Record<NoInfer<K>, number>>;
  readonly kinds: Record<K, FieldKind>;
}): ReactNode {
  const fields = Object.keys(props.kinds) as K[];
  return (
    <div className={styles.pair}>
      {fields.map((field) => (
        <Scalar key={field} of={props.of} field={field} label={field} kind={props.kinds[field]} />
      ))}
    </div>
  );
}

export function MatterBodyFields({ of }: { readonly of: Subject<BodyTemplate> }): ReactNode {
  const values = valuesOf(of, ({ matter }) => ({ ...MATTER_BODY_DEFAULTS, ...matter }));
  const centre = valuesOf(
    of,
    (body) => ({ shift: vecSub(bodyCentroid(body), shapeProperties(body.shape).centroid) }),
    ({ shift }, { shape }) => ({ centre: vecAdd(shapeProperties(shape).centroid, shift!) }),
  );
  return (
    <MatterFold
      of={of}
      note="inertiaScale multiplies the shape's true inertia. The precise engine takes only gravityScale and the shift of the centre of mass."
    >
      <Scalars
        of={values}
        kinds={{
          frictionStatic: 'fine',
          slop: 'fine',
          inertiaScale: 'factor',
          gravityScale: 'signed',
        }}
      />
      <div className={styles.pair}>
        <Vector of={centre} field="shift" label="Centre shift" kind="coordinate" />
      </div>
      {of.items.some((body) => body.static && body.matter) && (
        <Checkbox
          label="Keeps its mass while static"
          tooltip="As a body does whose isStatic was set by hand"
          checked={sharedValue(values, ({ keepsMass = false }) => keepsMass)}
          onChange={(keepsMass) => attempt(values.update('mass', () => ({ keepsMass })))}
        />
      )}
    </MatterFold>
  );
}

export function MatterJointFields<J extends Holder<MatterJointValues>>(props: {
  readonly of: Subject<J>;
}): ReactNode {
  return (
    <MatterFold
      of={props.of}
      note="Those of a Matter.js constraint. The precise engine makes a soft one a spring that stretches about as far."
    >
      <Scalars
        of={valuesOf(props.of, ({ matter }) => matter!)}
        kinds={{ stiffness: 'fine', damping: 'fine', angularStiffness: 'signed' }}
      />
    </MatterFold>
  );
}

export function MatterWorldFields({ of }: { readonly of: Subject<WorldSettings> }): ReactNode {
  return (
    <MatterFold
      of={of}
      note="Those of the engine and of Matter.Resolver. The precise engine takes none."
    >
      <Scalars
        of={valuesOf(of, ({ matter }) => ({ ...MATTER_WORLD_DEFAULTS, ...matter }))}
        kinds={{
          positionIterations: 'iterations',
          velocityIterations: 'iterations',
          constraintIterations: 'iterations',
          restingThresh: 'fine',
          restingThreshTangent: 'fine',
          positionDampen: 'fine',
          positionWarming: 'fine',
          frictionNormalMultiplier: 'fine',
        }}
      />
    </MatterFold>
  );
}
