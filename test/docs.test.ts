import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { anchorOf, chaptersOf } from '@shared/help/chapters';
import { catalogue } from '@shared/locales/catalogue';
import { expect, test } from 'vitest';
import { root } from './support/cli';

const pages = [
  ...readdirSync(root),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));

const anchorsOf = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

test.each(pages)('every link and source path in %s leads somewhere', (page) => {
  const path = join(root, page);
  const text = readFileSync(path, 'utf8');
  const links = [...text.matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const sources = [...text.matchAll(/`((?:src-\w+|test|scripts)\/[\w./-]+)`/g)].filter(
    ([, file]) => !existsSync(join(root, file)),
  );
  expect([...links, ...sources].map(([written]) => written)).toEqual([]);
});

const read = (page: string) => readFileSync(join(root, page), 'utf8');
const GUIDES = ['user-guide.md', 'user-guide.zh-CN.md'].map((file) => join('docs', file));

test('the editions of the user guide have the same chapters, steps, pictures and links to chapters', () => {
  const [english, chinese] = GUIDES.map((page) => {
    const chapters = chaptersOf(read(page));
    return chapters.map(({ markdown }) => ({
      steps: markdown.match(/^(\d+\.|-|\|) /gm),
      pictures: markdown.match(/[\w-]+\.png/g),
      links: [...markdown.matchAll(/\]\(#(.*?)\)/g)].map(([, to]) => chapters.findIndex(({ anchor }) => anchor === to)),
    }));
  });
  expect(chinese).toEqual(english);
  expect(english.flatMap(({ links }) => links)).not.toContain(-1);
});

const METHODS = pages.filter((page) => page.includes('methods'));

test.each([...GUIDES, ...METHODS])('whatever %s puts in bold is a label in the window', (page) => {
  const edition = page.includes('zh-CN') ? 1 : 0;
  const labels = new Set(Object.values(catalogue).map((wording) => wording[edition].replace(/\(&.\)|&/, '')));
  const named = [...read(page).matchAll(/\*\*([^*]+)\*\*/g)].flatMap(([, bold]) =>
    bold.replace(/\s+/g, ' ').split(' › '),
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((name) => !labels.has(name))).toEqual([]);
});
