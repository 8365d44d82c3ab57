import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Shape } from '../../geometry/types';
import type { Choice } from '../kit/choice';
import { Select } from '../kit/Select';
import { Amount, Row } from './fields';
import { shapeAs, shapeSize, shapeWithSize } from './reshape';
import { sharedValue, type Subject } from './subject';

const SIMPLE_SHAPES: readonly Choice<'box' | 'circle'>[] = [
  { value: 'box', label: 'Box' },
  { value: 'circle', label: 'Ball' },
];

interface ShapeFieldsProps<T> {
  readonly of: Subject<T>;
  /** The fields that give an item another shape where it stands. */
  readonly reshaped: (item: T, shape: Shape) => Partial<T>;
}

export function ShapeFields<T extends { readonly shape: Shape }>({
  of,
  reshaped,
}: ShapeFieldsProps<T>): ReactNode {
  const type = sharedValue(of, ({ shape }) => shape.type);
  return (
    <Row>
      <Select
        label="Shape"
        options={SIMPLE_SHAPES}
        value={type === 'polygon' ? null : type}
        placeholder={type === 'polygon' ? 'Polygon' : undefined}
        onChange={(next) =>
          attempt(of.update('shape', (item) => reshaped(item, shapeAs(item.shape, next))))
        }
      />
      {type === 'circle' ? (
        <Amount
          of={of}
          label="Radius"
          kind="size"
          read={({ shape }) => shapeSize(shape)[0] / 2}
          write={(radius, item) => reshaped(item, { type, radius })}
        />
      ) : (
        ([0, 1] as const).map((axis) => (
          <Amount
            key={axis}
            of={of}
            label={axis === 0 ? 'Width' : 'Height'}
            kind="size"
            read={({ shape }) => shapeSize(shape)[axis]}
            write={(size, item) => reshaped(item, shapeWithSize(item.shape, axis, size))}
          />
        ))
      )}
    </Row>
  );
}
