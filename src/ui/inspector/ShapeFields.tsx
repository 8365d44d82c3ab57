import { FlipHorizontal2, FlipVertical2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { isHoop } from '../../geometry/hoop';
import type { Shape } from '../../geometry/types';
import { Button } from '../kit/Button';
import type { Choice } from '../kit/choice';
import { Select } from '../kit/Select';
import { useWork } from '../page-context';
import { Amount, Note, Row } from './fields';
import {
  circleWithHole,
  shapeAs,
  shapeSize,
  shapeWithSize,
  trackFlipped,
  type SimpleShape,
} from '../../scene/arranging/reshape';
import { sharedValue, type Subject } from './subject';

const SIMPLE_SHAPES: readonly Choice<SimpleShape>[] = [
  { value: 'box', label: 'Box' },
  { value: 'circle', label: 'Ball' },
  { value: 'hoop', label: 'Hoop' },
];

const DRAWN_SHAPES = { polygon: 'Polygon', track: 'Track', compound: 'Parts' };

interface ShapeFieldsProps<T> {
  readonly of: Subject<T>;
  /** The fields that give an item another shape where it stands. */
  readonly reshaped: (item: T, shape: Shape) => Partial<T>;
}

export function ShapeFields<T extends { readonly shape: Shape }>({
  of,
  reshaped,
}: ShapeFieldsProps<T>): ReactNode {
  const type = sharedValue(of, ({ shape }) => (isHoop(shape) ? 'hoop' : shape.type));
  const engine = useWork(({ settings }) => settings.world.engine);
  const round = of.items.every(({ shape }) => shape.type === 'circle');
  const flip = (axis: 0 | 1): void =>
    attempt(
      of.update('flip', (item) =>
        item.shape.type === 'track' ? reshaped(item, trackFlipped(item.shape, axis)) : {},
      ),
    );
  const parts =
    sharedValue(of, ({ shape }) => (shape.type === 'compound' ? shape.parts.length : 0)) ?? 0;
  const drawn = type === 'polygon' || type === 'track' || type === 'compound';
  return (
    <>
      <Row>
        <Select
          label="Shape"
          options={SIMPLE_SHAPES}
          value={drawn ? null : type}
          placeholder={drawn ? DRAWN_SHAPES[type] : undefined}
          onChange={(next) =>
            attempt(of.update('shape', (item) => reshaped(item, shapeAs(item.shape, next))))
          }
        />
        {round ? (
          <Amount
            of={of}
            label="Radius"
            kind="size"
            read={({ shape }) => shapeSize(shape)[0] / 2}
            write={(radius, item) => reshaped(item, shapeWithSize(item.shape, 0, 2 * radius))}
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
        {type === 'hoop' && (
          <Amount
            of={of}
            label="Inner radius"
            kind="length"
            read={({ shape }) => (shape.type === 'circle' && shape.innerRadius) || 0}
            write={(inner, item) => reshaped(item, circleWithHole(item.shape, inner))}
          />
        )}
      </Row>
      {parts > 0 && (
        <Note>
          {parts === 1
            ? 'A compound of 1 part.'
            : `A compound of ${parts} parts that move as one. Where they overlap, each adds its mass.`}
        </Note>
      )}
      {type === 'track' && (
        <>
          <Row>
            <Button icon={FlipVertical2} onClick={() => flip(0)}>
              Flip across
            </Button>
            <Button icon={FlipHorizontal2} onClick={() => flip(1)}>
              Flip over
            </Button>
          </Row>
          <Note>
            With the Move tool, drag a point, press + to add one, or click one and then × to remove
            it.
          </Note>
          {engine === 'matter' && (
            <Note>
              On Matter.js a rider soon slows, and stops where a loop crosses itself. Box2D carries
              a ball along the true curve.
            </Note>
          )}
        </>
      )}
    </>
  );
}
