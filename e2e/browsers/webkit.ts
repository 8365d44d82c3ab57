import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { findProgram } from '../../scripts/find-browser.js';
import { ROOT } from '../support/site';
import { type Tab, until, WINDOW } from './tab';

/** WebKitGTK has no headless mode, so it gets a screen and a message bus of its own. */
const PROGRAMS = ['xvfb-run', 'dbus-run-session', 'WebKitWebDriver'];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One command of the W3C's WebDriver. */
async function command(url: string, body?: object, method = 'POST') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function openWebKit(): Promise<Tab> {
  const missing = PROGRAMS.find((name) => !findProgram(name, process.env));
  if (missing) {
    throw new Error(
      `${missing} was not found. On Debian or Ubuntu, install webkit2gtk-driver, xvfb and dbus.`,
    );
  }
  const port = await freePort();
  // Left to choose a file, xvfb-run would leave its folder behind.
  const screen = ['--auto-servernum', `--auth-file=${ROOT}node_modules/.Xauthority`];
  const args = [...screen, ...PROGRAMS.slice(1), `--port=${port}`];
  // They form one process group, which is ended as a whole.
  const driver = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  driver.unref();
  process.once('exit', () => driver.exitCode === null && process.kill(-driver.pid!));

  const root = `http://127.0.0.1:${port}`;
  await until('WebKitWebDriver to start', () => command(`${root}/status`, undefined, 'GET'));
  const { sessionId, capabilities } = await command(`${root}/session`, { capabilities: {} });
  const session = `${root}/session/${sessionId}`;
  await command(`${session}/window/rect`, WINDOW);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => command(`${session}/url`, { url }),
    reload: () => command(`${session}/refresh`, {}),
    evaluate: (expression) =>
      command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    drag(path) {
      const [first, ...rest] = path.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const mouse = { type: 'pointer', id: 'mouse', actions: [first, down, ...rest, up] };
      return command(`${session}/actions`, { actions: [mouse] });
    },
    close: () => command(session, undefined, 'DELETE'),
  };
}
