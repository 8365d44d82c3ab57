import type { Command } from '../../scene/run/commands';
import type { Calls, Message, Request } from '../../sim/worker/protocol';

export interface Channel {
  send(request: Request): void;
  close(): void;
}

/** Starts a simulation worker, or something that acts as one. It is called again after a fault. */
export type Port = (
  onMessage: (message: Message) => void,
  onError: (text: string) => void,
) => Channel;

interface ClientHandlers {
  message(message: Message): void;
  /** The worker has died, hung or given up. The client has closed itself. */
  fault(text: string, soundStep?: number): void;
}

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Counted in ticks, not read off a clock, so that a sleeping laptop is not taken for a hang. */
const SILENT_SECONDS = 10;
/** Building a world at the limits takes several seconds, and says nothing meanwhile. */
const SILENT_SECONDS_TO_BUILD = 30;
/** A command with more edits than this builds much of the world again. */
const MANY_EDITS = 1000;

function isLargeEdit(command: Command): boolean {
  // An undo names its edits only for the start.
  return (
    command.type === 'edit' &&
    Math.max(command.edits.length, command.start?.length ?? 0) > MANY_EDITS
  );
}

/** Calls to one worker, one at a time, and a watch on whether it is still there. */
export class Client {
  private readonly channel: Channel;
  private readonly handlers: ClientHandlers;
  private pending: Pending | null = null;
  private closed = false;
  private started = false;
  private playing = false;
  private silentSeconds = 0;
  private patience = SILENT_SECONDS;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(port: Port, handlers: ClientHandlers) {
    this.handlers = handlers;
    this.channel = port(
      (message) => this.receive(message),
      (text) => this.fail(text),
    );
  }

  /** `signal` cuts a long seek short. */
  call<K extends keyof Calls>(
    call: K,
    args: Parameters<Calls[K]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Calls[K]>> {
    if (call === 'play' || call === 'open') this.playing = call === 'play' && args[0] !== 0;
    const builds = call === 'open' || (call === 'apply' && isLargeEdit(args[0] as Command));
    this.patience = builds ? SILENT_SECONDS_TO_BUILD : SILENT_SECONDS;
    const cancel = (): void => this.channel.send({ cancel: true });
    return new Promise<ReturnType<Calls[K]>>((resolve, reject) => {
      this.channel.send({ call, args });
      this.pending = { resolve, reject };
      if (signal?.aborted) cancel();
      signal?.addEventListener('abort', cancel);
      this.updateWatchdog();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  close(text: string): void {
    this.closed = true;
    this.channel.close();
    this.updateWatchdog();
    this.pending?.reject(new Error(text));
  }

  private receive(message: Message): void {
    if (this.closed) return;
    this.started = true;
    this.silentSeconds = 0;
    if (message.type === 'fault') return this.fail(message.text, message.soundStep);
    if (message.type === 'ended') this.playing = false;
    if (message.type === 'reply') this.pending!.resolve(message.value);
    if (message.type === 'refusal') this.pending!.reject(new Error(message.text));
    if (message.type === 'reply' || message.type === 'refusal') this.pending = null;
    this.updateWatchdog();
    this.handlers.message(message);
  }

  private fail(cause: string, soundStep?: number): void {
    if (this.closed) return;
    const text = `The simulation stopped. ${cause}`;
    this.close(text);
    this.handlers.fault(text, soundStep);
  }

  /** It runs only while a message is due, so that a paused page has no timer. */
  private updateWatchdog(): void {
    const expecting = this.started && !this.closed && (this.playing || this.pending !== null);
    if (!expecting) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      return;
    }
    this.watchdog ??= setInterval(() => {
      if (++this.silentSeconds >= this.patience)
        this.fail(`It gave no answer for ${this.patience} seconds.`);
    }, 1000);
  }
}
