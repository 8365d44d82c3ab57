import type { EngineName } from '../scene/model/types';

/** An engine in plain words. The UI reads these, so that it never has to ask which one is in use. */
export interface EngineEntry {
  readonly name: EngineName;
  /** What the user picks. */
  readonly label: string;
  readonly library: string;
  readonly description: string;
  /** Which friction and restitution hold where two bodies meet. */
  readonly mixing: string;
  /** Whether it can tell what each contact and joint exerts. */
  readonly reportsImpulses?: true;
  /** Why it will not match the textbook, by what a scene depends on most. */
  readonly caveats?: Readonly<
    Record<'joints' | 'bounces' | 'friction' | 'wheels' | 'torques', string>
  >;
}

export const ENGINES: Readonly<Record<EngineName, EngineEntry>> = {
  matter: {
    name: 'matter',
    label: 'Matter.js',
    library: 'Matter.js 0.20',
    description: 'Stock Matter.js, quirks included: boxes stick on slopes and swings die away.',
    mixing: 'A contact takes the lower friction of its two bodies, and the higher restitution.',
    caveats: {
      joints: 'On Matter.js, rods and pins leak energy, so swings die away.',
      bounces: 'On Matter.js, slow bounces are lost, and their energy with them.',
      friction: 'On Matter.js, boxes stick on slopes, and balls lose energy as they roll.',
      torques: 'On Matter.js, a body has four times its true inertia, so it turns too slowly.',
      wheels: 'On Matter.js, a wheel is a polygon. It hops, so its contacts keep starting again.',
    },
  },
  box2d: {
    name: 'box2d',
    label: 'Precise',
    library: 'Box2D 3',
    description: 'Box2D 3. Its numbers match the textbook, and it is faster with many bodies.',
    mixing: 'A contact takes the friction √(μ₁μ₂) of its two bodies, and the higher restitution.',
    reportsImpulses: true,
  },
};

/** The engine to offer when measurements matter. */
export const PRECISE_ENGINE: EngineName = 'box2d';

/** The engine to offer when the simulation cannot keep up. */
export const FASTEST_ENGINE: EngineName = 'box2d';
