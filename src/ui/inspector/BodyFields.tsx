import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { ENGINES } from '../../engines/catalogue';
import { shapeProperties } from '../../geometry/shape';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { bodyMass, MATERIAL_NAMES, materialOf, MATERIALS } from '../../scene/model/materials';
import { ownColor } from '../../scene/model/tints';
import type { Body, BodyTemplate } from '../../scene/model/types';
import { MATTER, type UnitSystem } from '../../scene/model/unit-systems';
import { IconButton } from '../kit/Button';
import { Checkbox } from '../kit/Checkbox';
import { Segmented } from '../kit/Segmented';
import { ColorInput } from '../kit/Swatch';
import { TextField } from '../kit/TextField';
import { useWork } from '../page-context';
import { useUnits } from '../use-units';
import { behavioursInUse, PlatformFields, SurfaceSpeedField } from './BehaviourFields';
import { bodyReshaped, positionShift, turnedTo } from './centre';
import { Amount, FilterField, Fold, Note, Row, Scalar, Section, Vector } from './fields';
import styles from './Inspector.module.css';
import { MatterBodyFields } from './MatterFields';
import { SensorFields } from './SensorFields';
import { ShapeFields } from './ShapeFields';
import { sharedValue, type Subject } from './subject';

interface BodyFieldsProps {
  readonly of: Subject<BodyTemplate>;
}

function ColorField({ of }: BodyFieldsProps): ReactNode {
  const filters = useWork(({ settings }) => settings.filters);
  const colorOf = (body: BodyTemplate): string | undefined =>
    ownColor(body, filters) ?? filters.find(({ name }) => name === body.filter)?.color;
  const paint = (color?: string): void => attempt(of.update('colour', () => ({ color })));
  return (
    <div className={styles.color}>
      {of.items.some((body) => ownColor(body, filters)) && (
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

function LabelField({ of }: BodyFieldsProps): ReactNode {
  const label = sharedValue(of, (body) => body.label ?? '');
  return (
    <TextField
      label="Label"
      value={label ?? ''}
      placeholder={label === null ? 'Mixed' : undefined}
      onCommit={(text) =>
        of.update('label', (body) => ({ label: text.trim() || defaultLabel(body) }))
      }
    />
  );
}

function MaterialChoice({ of }: BodyFieldsProps): ReactNode {
  return (
    <Segmented
      label="Material preset"
      options={MATERIAL_NAMES.map((name) => ({ value: name, label: name }))}
      value={sharedValue(of, materialOf)}
      onChange={(name) => attempt(of.update('material', () => MATERIALS[name]))}
    />
  );
}

function inputsFor(
  of: Subject<BodyTemplate>,
  units: UnitSystem,
): Record<keyof BodyTemplate, ReactNode> {
  const flag = (field: 'static' | 'sensor', label: string, tooltip: string): ReactNode => (
    <Checkbox
      label={label}
      tooltip={tooltip}
      checked={sharedValue(of, (body) => body[field])}
      onChange={(on) => attempt(of.update(field, () => ({ [field]: on })))}
    />
  );
  /** One that a scene leaves out while it is off. */
  const option = (field: 'fixedRotation' | 'oneWay', label: string, tooltip: string): ReactNode => (
    <Checkbox
      label={label}
      tooltip={tooltip}
      checked={sharedValue(of, (body) => body[field] ?? false)}
      onChange={(on) =>
        attempt(of.update(label.toLowerCase(), () => ({ [field]: on || undefined })))
      }
    />
  );
  return {
    label: <LabelField of={of} />,
    filter: <FilterField of={of} label="Filter" />,
    static: flag('static', 'Static', 'Nothing can push it'),
    sensor: flag('sensor', 'Sensor', 'Reports contacts, and pushes nothing'),
    color: <ColorField of={of} />,
    shape: <ShapeFields of={of} reshaped={bodyReshaped} />,
    density: <Scalar of={of} field="density" label="Density" kind="density" />,
    airDrag: (
      <Scalar
        of={of}
        field="airDrag"
        label={units === MATTER ? 'frictionAir' : 'Air drag'}
        kind="airDrag"
      />
    ),
    friction: <Scalar of={of} field="friction" label="Friction" kind="ratio" />,
    restitution: <Scalar of={of} field="restitution" label="Restitution" kind="ratio" />,
    position: (
      <Vector of={of} field="position" label="Position" kind="coordinate" shift={positionShift} />
    ),
    angle: (
      <Amount
        of={of}
        label="Angle"
        kind="angle"
        read={({ angle }) => angle}
        write={(angle, body) => turnedTo(body, angle)}
      />
    ),
    velocity: <Vector of={of} field="velocity" label="Velocity" kind="velocity" />,
    angularVelocity: <Scalar of={of} field="angularVelocity" label="Spin" kind="spin" />,
    fixedRotation: option('fixedRotation', 'Fixed rotation', 'Never turns'),
    oneWay: option('oneWay', 'One-way', 'Solid only to what meets its top side'),
    surfaceSpeed: <SurfaceSpeedField of={of} />,
    motion: <PlatformFields of={of} />,
    matter: <MatterBodyFields of={of} />,
    sensors: of.items.length === 1 && <SensorFields of={of} />,
  };
}

interface AllFieldsProps extends BodyFieldsProps {
  readonly title: string;
  readonly aside?: ReactNode;
  /** Sections that come straight after the first. */
  readonly children?: ReactNode;
}

/** For bodies, and for the body that an emitter copies. */
export function BodyFields({ of, title, aside, children }: AllFieldsProps): ReactNode {
  const engine = useWork(({ settings }) => settings.world.engine);
  const units = useUnits();
  const inputs = inputsFor(of, units);
  // A static sensor's material does nothing, and its density would be taken for its fluid's.
  const zones = of.items.every((body) => body.static && body.sensor);
  return (
    <>
      <Section title={title} aside={aside}>
        <div className={styles.pair}>
          {inputs.label}
          {inputs.filter}
        </div>
        <div className={styles.flags}>
          {inputs.static}
          {inputs.sensor}
          {inputs.color}
        </div>
        {inputs.shape}
      </Section>
      {children}
      {!zones && (
        <Section title="Material">
          <MaterialChoice of={of} />
          <Row>
            <Amount
              of={of}
              label="Mass"
              kind="mass"
              read={bodyMass}
              write={(mass, { shape }) => ({ density: mass / shapeProperties(shape).area })}
            />
            {inputs.density}
            {inputs.airDrag}
            {inputs.friction}
            {inputs.restitution}
          </Row>
          <Note>{ENGINES[engine].mixing}</Note>
        </Section>
      )}
      <Section title="Motion" aside={<Note>y points {units.yPoints}, angles go clockwise</Note>}>
        <Row>
          {inputs.position}
          {inputs.angle}
          {inputs.velocity}
          {inputs.angularVelocity}
        </Row>
        {units === MATTER && <Note>Velocity is in px, and spin in rad, per step of 1/60 s.</Note>}
      </Section>
      <Fold title="Behaviour" hint="Conveyors, platforms…" inUse={behavioursInUse(of.items)}>
        <div className={styles.flags}>
          {inputs.fixedRotation}
          {inputs.oneWay}
        </div>
        {inputs.surfaceSpeed}
        {inputs.motion}
      </Fold>
      {inputs.matter}
      {inputs.sensors}
    </>
  );
}
