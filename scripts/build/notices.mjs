import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, SetupError } from '../setup/process.mjs';
import { digest, once } from '../setup/step.mjs';

/** The bundler lists there the packages that went into each part. */
export const BUNDLED_LIST = '.bundled.json';
// The bundler cannot see into packages that come already bundled, nor those that ship beside the bundle.
const UNSEEN = ['plotly.js', 'docx', 'better-sqlite3', 'piscina'];
const PREAMBLE = `Almanac includes the open-source software below, under the terms that follow each list.
Electron and Chromium bring their own notices: LICENSE.electron.txt (or LICENSE) and LICENSES.chromium.html.

The automatic forecast's networks were trained on the World Development Indicators (The World Bank) and Systema Globalis
(Gapminder), both under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), and on annual data of the National
Bureau of Statistics of China. Almanac holds the networks' weights and none of the series.`;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function unseenPackages() {
  const result = npm('query', UNSEEN.map((name) => `[name="${name}"], [name="${name}"] *`).join(', '));
  if (!result.ok) throw new SetupError(`npm could not list the packages:\n${result.stderr.trim()}`);
  return JSON.parse(result.stdout).map(({ name, version, license, path }) => {
    const file = readdirSync(path).find((entry) => /^(licen[cs]e|copying)(?!s$)/i.test(entry));
    return { name, version, identifier: license, text: file && readFileSync(join(path, file), 'utf8').trim() };
  });
}

/** Writes out/THIRD-PARTY-NOTICES.txt, with each licence's text once. */
export function writeNotices() {
  const lists = ['main', 'renderer'].map((part) => readFileSync(join(root, 'out', part, BUNDLED_LIST), 'utf8'));
  return once(join(root, 'out', '.notices-built'), digest(lists.join()), () => {
    const packages = [...lists.flatMap((list) => JSON.parse(list)), ...unseenPackages()];
    const termsOf = ({ text, identifier }) => text || `Licence, as the package declares it: ${identifier ?? 'none'}`;
    const sections = [...Map.groupBy(packages, termsOf)].map(([terms, users]) => {
      const names = new Set(users.map(({ name, version }) => `${name} ${version}`));
      return `${[...names].join('\n')}\n\n${terms}`;
    });
    writeFileSync(join(root, 'out', 'THIRD-PARTY-NOTICES.txt'), `${[PREAMBLE, ...sections].join(RULE)}\n`);
  });
}
