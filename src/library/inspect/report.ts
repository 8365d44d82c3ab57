/** The console is the only place in a game's page that is ours to write in. */
export function report(text: string, ...details: unknown[]): void {
  console.warn(`Bitslice: ${text}`, ...details);
}
