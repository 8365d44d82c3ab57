#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { runCheck } from './check.js';
import { HELP, parseOptions } from './options.js';

/** @returns {string} */
function readVersion() {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

/** @param {import('./options.js').Options} options */
async function serveApp(options) {
  const { serve, siteUrls } = await import('./serve.js');
  const server = await serve(fileURLToPath(new URL('../dist', import.meta.url)), options);
  const listening = /** @type {import('node:net').AddressInfo} */ (server.address());
  const ownAddresses = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, address }) => (family === 'IPv4' ? [address] : []));

  const [wanted] = options.ports;
  if (wanted && wanted !== listening.port) console.log(`Port ${wanted} is taken.`);
  console.log(`Bitslice is running at ${siteUrls(listening, ownAddresses).join(' and ')}`);
  console.log('Press Ctrl+C to stop.');
}

/** @param {string[]} args */
async function runServer(args) {
  try {
    const options = parseOptions(args);
    if (options.help) console.log(HELP);
    else if (options.version) console.log(readVersion());
    else await serveApp(options);
  } catch (error) {
    console.error(`bitslice: ${/** @type {Error} */ (error).message}`);
    console.error('Run "bitslice --help" for the options.');
    process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
await (args[0] === 'check' ? runCheck(args.slice(1)) : runServer(args));
