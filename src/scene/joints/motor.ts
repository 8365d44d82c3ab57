interface MotorBase {
  /** `[forward]` or `[forward, reverse]`. With keys, it coasts unless one is held. */
  readonly keys?: readonly string[];
}

export interface TurningMotor extends MotorBase {
  /** rad/s of a relative to b, clockwise positive. */
  readonly speed: number;
  /** N·m */
  readonly maxTorque: number;
}

export interface SlidingMotor extends MotorBase {
  /** px/s along the axis. */
  readonly speed: number;
  /** N */
  readonly maxForce: number;
}
