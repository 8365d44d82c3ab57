import type { ReactNode } from 'react';
import { vecLength } from '../../geometry/vec';
import { SCATTER_DEFAULTS } from '../../scene/model/defaults';
import { isSame } from '../../scene/model/same';
import type { Emitter, Scatter } from '../../scene/model/types';
import { Fold, Note, Row, Scalar } from './fields';
import type { Subject } from './subject';

const SPREADS = { position: 'Position', angle: 'Angle', speed: 'Speed' } as const;

/** An emitter has a scatter only while that differs from the default. */
function scatterOf(of: Subject<Emitter>): Subject<Scatter> {
  return {
    items: of.items.map(({ scatter = SCATTER_DEFAULTS }) => scatter),
    update: (_label, change) =>
      of.update('scatter', ({ scatter: old = SCATTER_DEFAULTS }) => {
        const scatter = { ...old, ...change(old) };
        return { scatter: isSame(scatter, SCATTER_DEFAULTS) ? undefined : scatter };
      }),
  };
}

export function ScatterFields({ of: emitters }: { readonly of: Subject<Emitter> }): ReactNode {
  const of = scatterOf(emitters);
  const inUse = Object.entries(SPREADS).flatMap(([field, name]) =>
    of.items.some((scatter) => scatter[field as keyof typeof SPREADS] > 0) ? name : [],
  );
  const atRest = emitters.items.every(({ body }) => vecLength(body.velocity) === 0);
  return (
    <Fold title="Scatter" hint="Make copies differ" inUse={inUse}>
      <Row>
        <Scalar of={of} field="position" label="Position ±" kind="length" />
        <Scalar of={of} field="angle" label="Angle ±" kind="spread" />
        <Scalar of={of} field="speed" label="Speed ±" kind="percent" />
        <Scalar of={of} field="seed" label="Seed" kind="seed" />
      </Row>
      <Note>
        One seed always gives the same run.
        {atRest && ' Copies start at rest, so their speed cannot differ.'}
      </Note>
    </Fold>
  );
}
