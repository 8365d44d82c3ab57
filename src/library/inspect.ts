export type { NamingOptions as CaptureOptions } from './inspect/arguments';
export { capture, type Capture } from './inspect/capture';
export { inspect, type InspectOptions, type Inspector } from './inspect/inspect';
