import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4860;
const DEFAULT_HOST = '127.0.0.1';
const HIGHEST_PORT = 65_535;

export const HELP = `Usage: bitslice [options]
       bitslice check <paths…> [--expect FILE] [--format text|json]

Serves the Bitslice physics sandbox and prints its address.
With "check", it finds mistakes in a game's collision filters instead.

Options:
  -p, --port <number>  The port to listen on; 0 means any free one.
                       Default: ${DEFAULT_PORT}, or a free one if that is taken.
      --host <name>    The address to listen on; 0.0.0.0 lets other devices in.
                       Default: ${DEFAULT_HOST}, which only this computer can reach.
  -h, --help           Show this help.
  -v, --version        Show the version.`;

/**
 * @typedef {object} Options
 * @property {number[]} ports To be tried in order. 0 means any free port.
 * @property {string} host
 * @property {boolean} help
 * @property {boolean} version
 */

/** @param {string} text @returns {number} */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/** @param {string[]} args @returns {Options} */
export function parseOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const { port, host = DEFAULT_HOST, help = false, version = false } = values;
  // Node would take an empty host, as from an unset shell variable, to mean every network.
  if (host.trim() === '') throw new Error('--host needs a name or an address.');
  // A browser keeps saved scenes by port, so the spare ports are the same ones each time.
  const usualPorts = Array.from({ length: 10 }, (_, index) => DEFAULT_PORT + index);
  return {
    ports: port === undefined ? [...usualPorts, 0] : [parsePort(port)],
    host,
    help,
    version,
  };
}
