import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { ENGINES } from '../../engines/catalogue';
import { shapeProperties } from '../../geometry/shape';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { Body, BodyTemplate } from '../../scene/model/types';
import { IconButton } from '../kit/Button';
import { Checkbox } from '../kit/Checkbox';
import { ColorInput } from '../kit/Swatch';
import { TextField } from '../kit/TextField';
import { useWork } from '../page-context';
import { Amount, FilterField, Note, Row, Scalar, Section, Vector } from './fields';
import styles from './Inspector.module.css';
import { turnedTo } from './reshape';
import { SensorFields } from './SensorFields';
import { ShapeFields } from './ShapeFields';
import { sharedValue, type Subject } from './subject';
import { UNITS } from './units';

interface BodyFieldsProps {
  readonly of: Subject<BodyTemplate>;
}

function ColorField({ of }: BodyFieldsProps): ReactNode {
  const filters = useWork(({ settings }) => settings.filters);
  const colorOf = (body: BodyTemplate): string | undefined =>
    body.color ?? filters.find(({ name }) => name === body.filter)?.color;
  const paint = (color?: string): void => attempt(of.update('colour', () => ({ color })));
  return (
    <div className={styles.color}>
      {of.items.some((body) => body.color) && (
        <IconButton icon={RotateCcw} label="Use the filter's colour" onClick={() => paint()} />
      )}
      <ColorInput
        label="Colour"
        value={sharedValue(of, colorOf) ?? DEFAULT_FILTER.color}
        onCommit={paint}
      />
    </div>
  );
}

/** An emitter's body has no id, and its copies take their own. */
function defaultLabel(body: BodyTemplate | Body): string | undefined {
  return 'id' in body ? body.id : undefined;
}

function Identity({ of }: BodyFieldsProps): ReactNode {
  const label = sharedValue(of, (body) => body.label ?? '');
  return (
    <>
      <div className={styles.pair}>
        <TextField
          label="Label"
          value={label ?? ''}
          placeholder={label === null ? 'Mixed' : undefined}
          onCommit={(text) =>
            of.update('label', (body) => ({ label: text.trim() || defaultLabel(body) }))
          }
        />
        <FilterField of={of} label="Filter" />
      </div>
      <div className={styles.flags}>
        <Checkbox
          label="Static"
          tooltip="Never moves"
          checked={sharedValue(of, (body) => body.static)}
          onChange={(on) => attempt(of.update('static', () => ({ static: on })))}
        />
        <Checkbox
          label="Sensor"
          tooltip="Reports contacts, and pushes nothing"
          checked={sharedValue(of, (body) => body.sensor)}
          onChange={(sensor) => attempt(of.update('sensor', () => ({ sensor })))}
        />
        <ColorField of={of} />
      </div>
    </>
  );
}

/** For bodies, and for the body that an emitter copies. */
export function BodyFields({ of, title }: BodyFieldsProps & { readonly title: string }): ReactNode {
  const engine = useWork(({ settings }) => settings.world.engine);
  return (
    <>
      <Section title={title}>
        <Identity of={of} />
        <ShapeFields of={of} />
      </Section>
      <Section title="Material">
        <Row>
          <Amount
            of={of}
            label="Mass"
            unit={UNITS.mass}
            read={({ shape, density }) => density * shapeProperties(shape).area}
            write={(mass, { shape }) => ({ density: mass / shapeProperties(shape).area })}
          />
          <Scalar of={of} field="density" label="Density" unit={UNITS.density} />
          <Scalar of={of} field="airDrag" label="Air drag" unit={UNITS.rate} />
          <Scalar of={of} field="friction" label="Friction" unit={UNITS.ratio} />
          <Scalar of={of} field="restitution" label="Restitution" unit={UNITS.ratio} />
        </Row>
        <Note>{ENGINES[engine].mixing}</Note>
      </Section>
      <Section title="Motion" aside={<Note>y points down, angles go clockwise</Note>}>
        <Row>
          <Vector of={of} field="position" label="Position" unit={UNITS.coordinate} />
          <Amount
            of={of}
            label="Angle"
            unit={UNITS.angle}
            read={({ angle }) => angle}
            write={(angle, body) => turnedTo(body, angle)}
          />
          <Vector of={of} field="velocity" label="Velocity" unit={UNITS.velocity} />
          <Scalar of={of} field="angularVelocity" label="Spin" unit={UNITS.spin} />
        </Row>
      </Section>
      {of.items.length === 1 && <SensorFields of={of} />}
    </>
  );
}
