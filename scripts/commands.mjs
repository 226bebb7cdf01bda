import { join } from 'node:path';
import { writeLists } from './build/lists.mjs';
import { build, forgetBuild } from './setup/build.mjs';
import { needsElectron, runCommandLine } from './setup/command-line.mjs';
import { canUseConda, condaPrefix } from './setup/conda.mjs';
import { ensureDisplays, hasDisplay } from './setup/display.mjs';
import { obtainElectron, sandboxFlags } from './setup/electron.mjs';
import { root, run, say, SetupError, toolScript } from './setup/process.mjs';

const TERMINAL_EXAMPLE = [
  'run',
  'network',
  join(root, 'resources', 'examples', 'building-cost.csv'),
  '--target',
  'cost',
];

// npm runs scripts in the checkout; users' relative paths start where they typed the command.
const userFolder = process.env.INIT_CWD ?? process.cwd();

const runTool = (name, args, command) => run(process.execPath, [toolScript(name, command), ...args]);

async function inSequence(...steps) {
  for (const step of steps) {
    const code = await step();
    if (code) return code;
  }
  return 0;
}

async function almanac(args) {
  await build(needsElectron(args) ? undefined : ['main']);
  process.chdir(userFolder);
  return runCommandLine(args);
}

async function start(args) {
  if (!hasDisplay()) {
    say('There is no display, so the window cannot open. Running a worked example in the terminal instead.');
    return almanac(TERMINAL_EXAMPLE);
  }
  await build();
  const { binary } = await obtainElectron();
  return run(binary, [...sandboxFlags, root, ...args], { cwd: userFolder });
}

async function dev() {
  if (!hasDisplay()) throw new SetupError('There is no display, so the window cannot open.');
  process.env.ELECTRON_EXEC_PATH = (await obtainElectron()).binary;
  writeLists();
  forgetBuild();
  return runTool('electron-vite', ['dev', '--watch', '--', ...sandboxFlags]);
}

async function check() {
  writeLists();
  // Prettier uses one core, and takes as long as the others together.
  const codes = await Promise.all([
    runTool('prettier', ['--check', '--log-level', 'warn', '.']),
    inSequence(
      () => runTool('oxlint', ['--type-aware', '--deny-warnings']),
      () => runTool('typescript', ['-p', 'src-main'], 'tsc'),
      () => runTool('typescript', ['-p', 'src-renderer'], 'tsc'),
    ),
  ]);
  return codes.find(Boolean) ?? 0;
}

/** Builds the app and tells tests and benchmarks where its runtime and a display are. */
async function prepareWindow() {
  await build();
  const { binary, libraries } = await obtainElectron();
  await ensureDisplays();
  process.env.ALMANAC_ELECTRON = binary;
  if (libraries) process.env.ALMANAC_ELECTRON_LIBRARIES = libraries;
}

const vitest = (projects, filters) =>
  runTool('vitest', ['run', ...projects.flatMap((project) => ['--project', project]), ...filters]);

const suite =
  (...projects) =>
  (filters) =>
    inSequence(prepareWindow, () => vitest(projects, filters));

/** With arguments, runs only the test files that match them. */
const test = (filters) => inSequence(...(filters.length > 0 ? [] : [check]), () => suite('unit', 'e2e')(filters));

function bench(names) {
  return inSequence(prepareWindow, () => run(process.execPath, [join(root, 'scripts', 'bench.mjs'), ...names]));
}

async function screenshots(scenes) {
  await prepareWindow();
  // It needs the packages, which may not have been there when the launcher started.
  const { bundle } = await import('./build/bundle.mjs');
  const folder = join(root, 'out', 'screenshots');
  await bundle({ take: join(root, 'test', 'screenshots', 'take.ts') }, folder);
  return run(process.execPath, [join(folder, 'take.js'), ...scenes]);
}

async function packageApp(args) {
  await build();
  const { folder } = await obtainElectron();
  if (!folder) return runTool('electron-builder', ['--publish', 'never', ...args]);
  // Installers download their own tools; without Electron's download only the folder and tar.gz can be made.
  if (canUseConda()) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= join(await condaPrefix('7zip', ['7zip']), 'bin', '7za');
  const targets = args.length > 0 ? args : ['--linux', 'tar.gz'];
  return runTool('electron-builder', ['--publish', 'never', `-c.electronDist=${folder}`, ...targets]);
}

export const commands = {
  prepare: () => build(),
  start,
  almanac,
  dev,
  check,
  test,
  conformance: suite('conformance', 'journeys'),
  stress: suite('stress'),
  bench,
  screenshots,
  package: packageApp,
};
