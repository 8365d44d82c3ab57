import type { ReactNode } from 'react';
import type { Emitter } from '../../scene/model/types';
import { BodyFields } from './BodyFields';
import { Amount, Row, Scalar, Section } from './fields';
import { ScatterFields } from './ScatterFields';
import { partOf, type Subject } from './subject';

export function EmitterFields({ of }: { readonly of: Subject<Emitter> }): ReactNode {
  return (
    <>
      <Section title={of.items.length === 1 ? 'Emitter' : 'Emitters'}>
        <Row>
          <Amount
            of={of}
            label="Every"
            kind="period"
            read={({ every }) => every}
            write={(steps) => ({ every: Math.max(1, Math.round(steps)) })}
          />
          <Amount
            of={of}
            label="Delay"
            kind="delay"
            read={({ delay }) => delay}
            write={(steps) => ({ delay: Math.round(steps) })}
          />
          <Scalar of={of} field="limit" label="Most alive" kind="count" />
        </Row>
      </Section>
      <ScatterFields of={of} />
      <BodyFields of={partOf(of, 'body')} title="Each copy" />
    </>
  );
}
