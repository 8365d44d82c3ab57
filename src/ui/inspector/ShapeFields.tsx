import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Shape } from '../../geometry/types';
import type { Choice } from '../kit/choice';
import { Select } from '../kit/Select';
import { Amount, Row } from './fields';
import { shapeAs, shapeSize, shapeWithSize } from './reshape';
import { sharedValue, type Subject } from './subject';
import { UNITS } from './units';

const SIMPLE_SHAPES: readonly Choice<'box' | 'circle'>[] = [
  { value: 'box', label: 'Box' },
  { value: 'circle', label: 'Ball' },
];

interface ShapeFieldsProps {
  readonly of: Subject<{ readonly shape: Shape }>;
}

export function ShapeFields({ of }: ShapeFieldsProps): ReactNode {
  const type = sharedValue(of, ({ shape }) => shape.type);
  return (
    <Row>
      <Select
        label="Shape"
        options={SIMPLE_SHAPES}
        value={type === 'polygon' ? null : type}
        placeholder={type === 'polygon' ? 'Polygon' : undefined}
        onChange={(next) =>
          attempt(of.update('shape', ({ shape }) => ({ shape: shapeAs(shape, next) })))
        }
      />
      {type === 'circle' ? (
        <Amount
          of={of}
          label="Radius"
          unit={UNITS.size}
          read={({ shape }) => shapeSize(shape)[0] / 2}
          write={(radius) => ({ shape: { type, radius } })}
        />
      ) : (
        ([0, 1] as const).map((axis) => (
          <Amount
            key={axis}
            of={of}
            label={axis === 0 ? 'Width' : 'Height'}
            unit={UNITS.size}
            read={({ shape }) => shapeSize(shape)[axis]}
            write={(size, { shape }) => ({ shape: shapeWithSize(shape, axis, size) })}
          />
        ))
      )}
    </Row>
  );
}
