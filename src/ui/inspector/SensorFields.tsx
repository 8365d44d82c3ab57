import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { shapeProperties, shapeRadius } from '../../geometry/shape';
import { freeId, takenIds } from '../../scene/model/ids';
import type { AttachedSensor, BodyTemplate } from '../../scene/model/types';
import { Button } from '../kit/Button';
import { TextField } from '../kit/TextField';
import { useEditor } from '../page-context';
import { offsetShift, sensorReshaped } from './centre';
import { FilterField, Row, Section, Vector } from './fields';
import styles from './Inspector.module.css';
import { ShapeFields } from './ShapeFields';
import type { Subject } from './subject';

/** How far a new sensor reaches beyond its body, in px. */
const NEW_SENSOR_MARGIN = 20;

function withNewSensor(
  editor: Editor,
  { shape, filter, sensors }: BodyTemplate,
): Partial<BodyTemplate> {
  const sensor: AttachedSensor = {
    id: freeId('sensor', takenIds(editor.work.getState().scene, editor.live.getState().view)),
    shape: { type: 'circle', radius: Math.round(shapeRadius(shape)) + NEW_SENSOR_MARGIN },
    offset: shapeProperties(shape).centroid,
    filter,
  };
  return { sensors: [...sensors, sensor] };
}

interface SensorFieldsProps {
  /** One body. */
  readonly of: Subject<BodyTemplate>;
}

function OneSensor({
  of: owner,
  sensor,
}: SensorFieldsProps & { sensor: AttachedSensor }): ReactNode {
  const of: Subject<AttachedSensor> = {
    items: [sensor],
    update: (label, change) =>
      owner.update(label, ({ sensors }) => ({
        sensors: sensors.map((one) => (one.id === sensor.id ? { ...one, ...change(one) } : one)),
      })),
  };
  const remove = (): Promise<void> =>
    owner.update('sensor removal', ({ sensors }) => ({
      sensors: sensors.filter(({ id }) => id !== sensor.id),
    }));
  return (
    <div role="group" aria-label={`Attached sensor ${sensor.id}`} className={styles.sensor}>
      <div className={styles.pair}>
        <TextField
          label="Id"
          value={sensor.id}
          validate={(id) => (id.trim() ? null : 'Enter an id.')}
          onCommit={(id) => of.update('sensor id', () => ({ id: id.trim() }))}
        />
        <FilterField of={of} label="Filter" />
      </div>
      <ShapeFields of={of} reshaped={sensorReshaped} />
      <Row>
        <Vector
          of={of}
          field="offset"
          label="Offset"
          kind="coordinate"
          shift={(one) => offsetShift(owner.items[0]!, one)}
        />
        <Button
          variant="danger"
          icon={Trash2}
          className={styles.underLabel}
          onClick={() => attempt(remove())}
        >
          Remove
        </Button>
      </Row>
    </div>
  );
}

export function SensorFields({ of }: SensorFieldsProps): ReactNode {
  const editor = useEditor();
  const add = (
    <Button
      small
      icon={Plus}
      onClick={() => attempt(of.update('new sensor', (body) => withNewSensor(editor, body)))}
    >
      Attach one
    </Button>
  );
  return (
    <Section title="Attached sensors" aside={add}>
      {of.items[0]!.sensors.map((sensor, index) => (
        // By place, so that a new id does not take the focus away.
        <OneSensor key={index} of={of} sensor={sensor} />
      ))}
    </Section>
  );
}
