// The lists of procedures, written from their folders. They are committed, so that every tool finds them.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../setup/process.mjs';

const SHARED = 'src-shared/procedures';
const NOTICE = '// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.\n';

const has = (path) => existsSync(join(root, path));
const read = (path) => readFileSync(join(root, path), 'utf8');
const entriesIn = (folder) => readdirSync(join(root, folder), { withFileTypes: true });
const foldersIn = (folder) =>
  entriesIn(folder)
    .filter((entry) => entry.isDirectory() && entry.name !== 'generated')
    .map(({ name }) => name)
    .sort();
const identifier = (path) => path.replace(/[-/](\w)/g, (_, letter) => letter.toUpperCase());
const lines = (items, write) => items.map((item) => `${write(item)}\n`).join('');

function procedures() {
  return foldersIn(SHARED).flatMap((family) =>
    foldersIn(`${SHARED}/${family}`).map((id) => ({ id, folder: `${family}/${id}` })),
  );
}

/** What each procedure that has the file exports from it, by id. */
function byId(all, file, exportOf = () => file) {
  const listed = all.filter(({ folder }) => has(`${SHARED}/${folder}/${file}.ts`));
  return `${lines(listed, ({ folder }) => `import { ${exportOf(folder)} as ${identifier(folder)} } from '../${folder}/${file}';`)}
export const ${file === 'declaration' ? 'declarations' : file}ById = {
${lines(listed, ({ id, folder }) => `  '${id}': ${identifier(folder)},`)}};
`;
}

function declaredName(folder) {
  const path = `${SHARED}/${folder}/declaration.ts`;
  const [, name] = /export const (\w+) = declareProcedure/.exec(read(path)) ?? [];
  if (!name) throw new Error(`${path} exports no declaration.`);
  return name;
}

/** One object of what the modules, and then each family and procedure that has the file, export under its name. */
function merged(all, file, general = []) {
  const own = [...foldersIn(SHARED), ...all.map(({ folder }) => folder)];
  const modules = [
    ...general,
    ...own.filter((folder) => has(`${SHARED}/${folder}/${file}.ts`)).map((folder) => [folder, `../${folder}/${file}`]),
  ];
  return `${lines(modules, ([name, path]) => `import { ${file} as ${identifier(name)} } from '${path}';`)}
export const ${identifier(`all/${file}`)} = {
${lines(modules, ([name]) => `  ...${identifier(name)},`)}};
`;
}

const generalMessages = () =>
  entriesIn('src-shared/locales/messages')
    .map(({ name }) => name.replace(/\.ts$/, ''))
    .sort()
    .map((name) => [`general/${name}`, `../../locales/messages/${name}`]);

const implementations = (all) => `import type { Implementations } from '../procedure';

export const implementations: Implementations = {
${lines(all, ({ id, folder }) => `  '${id}': () => import('../${folder}/run'),`)}};
`;

/** Each list's path and text. */
export function lists() {
  const all = procedures();
  const texts = {
    [`${SHARED}/generated/declarations.ts`]: byId(all, 'declaration', declaredName),
    ...Object.fromEntries(
      ['help', 'counterparts', 'synonyms', 'examples', 'guide'].map((file) => [
        `${SHARED}/generated/${file}.ts`,
        byId(all, file),
      ]),
    ),
    [`${SHARED}/generated/messages.ts`]: merged(all, 'messages', generalMessages()),
    [`${SHARED}/generated/references.ts`]: merged(all, 'references'),
    'src-main/procedures/generated/implementations.ts': implementations(all),
  };
  return Object.entries(texts).map(([path, text]) => [path, NOTICE + text]);
}

export function writeLists() {
  for (const [path, text] of lists()) {
    if (has(path) && read(path).replaceAll('\r\n', '\n') === text) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}
