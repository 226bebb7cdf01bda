// The entry of every npm script. It has no dependencies and starts on Node 20, so a fresh clone can set itself up.
import { delimiter, dirname } from 'node:path';
import { commands } from './commands.mjs';
import { isSupportedNode, obtainNode } from './setup/node.mjs';
import { installPackages } from './setup/packages.mjs';
import { run, say, SetupError } from './setup/process.mjs';

async function launch([command, ...args]) {
  if (!isSupportedNode(process.versions.node)) {
    const node = await obtainNode();
    process.env.PATH = dirname(node) + delimiter + process.env.PATH;
    return run(node, process.argv.slice(1), { cwd: process.cwd() });
  }
  await installPackages();
  return commands[command](args);
}

try {
  process.exit(await launch(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exit(1);
}
