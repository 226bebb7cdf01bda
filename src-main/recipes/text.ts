import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, resolve } from 'node:path';
import { detectEncoding, toUtf8 } from '@main/formats/text/decode';
import { writeWhole } from '@main/formats/write-file';
import { UserError } from '@shared/errors';
import type { Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { settingsSinceFormat1 } from '@shared/recipes/format-1';
import { RECIPE_FORMAT, recipeSchema, stepTitle, type Step } from '@shared/recipes/steps';
import {
  Composer,
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type CST,
  type YAMLSeq,
} from 'yaml';
import { pathWithin } from './files';

const MOST_MEGABYTES = 2;
const MOST_DEPTH = 40;
const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };
/** Lists with one row of data to a line. */
const ROW_LISTS = new Set([
  'rows',
  'values',
  'filters',
  'valueLabels',
  'columnTypes',
  'panels',
  'guides',
  'annotations',
  'text',
  'caption',
  'title',
]);

function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new UserError('recipe.tooLarge', { megabytes: MOST_MEGABYTES });
}

/** Gives up as soon as the nesting is too deep, rather than after the whole text. */
function* shallowTokens(text: string, lineCounter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST_DEPTH)
      throw new UserError('recipe.notPlain', { line: String(lineCounter.lineStarts.length) });
  }
  yield* parser.end();
}

/** Plain YAML only: without aliases, a recipe is never larger than its text. */
function readDocument(text: string): { document: Document; lineAt: (node: unknown) => string } {
  checkSize(Buffer.byteLength(text));
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false, stringKeys: true });
  const [document, second] = composer.compose(shallowTokens(text, lineCounter), true, text.length);
  if (second) throw new UserError('recipe.twoDocuments');
  const lineAt = (node: unknown): string => String(lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line);
  const [error] = document.errors;
  if (error)
    throw new UserError('recipe.badSyntax', {
      line: String(lineCounter.linePos(error.pos[0]).line),
      reason: error.message.slice(0, 200),
    });
  visit(document, {
    Alias(_, node) {
      throw new UserError('recipe.notPlain', { line: lineAt(node) });
    },
    Map(_, node) {
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (seen.has(String(key)))
          throw new UserError('recipe.repeatedField', { line: lineAt(key), name: String(key) });
        seen.add(String(key));
      }
    },
  });
  return { document, lineAt };
}

/** A text with a hundred thousand faults overflows the validator's stack. */
function validated(value: unknown): ReturnType<typeof recipeSchema.safeParse> {
  try {
    return recipeSchema.safeParse(value);
  } catch (error) {
    throw error instanceof RangeError ? new UserError('recipe.foreign') : error;
  }
}

function sinceFormat1(step: Step): Step {
  if (step.do !== 'run') return step;
  const { options, presentation } = step;
  return {
    ...step,
    ...(options && { options: { ...options, ...settingsSinceFormat1(step.procedure, options) } }),
    // The user arranged it when every part started in the report.
    ...(presentation && { presentation: { whole: true, ...presentation } }),
  };
}

export function parseRecipe(text: string): Step[] {
  const { document, lineAt } = readDocument(text);
  const version = isMap(document.contents) ? document.get('recipe') : undefined;
  if (typeof version !== 'number') throw new UserError('recipe.foreign');
  if (version > RECIPE_FORMAT) throw new UserError('recipe.newer');
  const parsed = validated(document.toJS());
  if (parsed.success) return version === 1 ? parsed.data.steps.map(sinceFormat1) : parsed.data.steps;
  const [issue] = parsed.error.issues;
  const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])];
  const nodes = path.map((_, depth) => document.getIn(path.slice(0, depth + 1), true));
  const values = {
    line: lineAt(nodes.findLast(isNode)),
    name: path.findLast((part) => typeof part === 'string') ?? 'steps',
  };
  if (issue.code === 'unrecognized_keys') throw new UserError('recipe.unknownField', values);
  throw new UserError(nodes.at(-1) === undefined ? 'recipe.missingField' : 'recipe.badField', values);
}

function addSteps(document: Document, steps: Step[], language: Language): string {
  const list = document.get('steps') as YAMLSeq;
  for (const step of steps) {
    // Through JSON, which drops what is undefined and leaves no object shared, as an alias would need.
    const node = document.createNode(JSON.parse(JSON.stringify(step)) as object);
    visit(node, {
      Pair(_, { key, value }) {
        if (isMap(value) && ['name', 'units', 'magnitudes'].includes(String(key))) value.flow = true;
        if (!isSeq(value)) return;
        const byRow = ROW_LISTS.has(String(key)) && !value.items.every(isScalar);
        for (const part of byRow ? value.items : [value]) {
          if (isMap(part) || (isSeq(part) && part.items.every(isScalar))) part.flow = true;
        }
      },
    });
    node.commentBefore = ` ${list.items.length + 1}. ${translate(stepTitle(step), language)}`;
    node.spaceBefore = list.items.length > 0;
    list.add(node);
    list.flow = false;
  }
  return document.toString(LAYOUT);
}

/** Keeps the user's comments and layout. */
function inCurrentFormat(text: string): Document {
  const steps = parseRecipe(text);
  const { document } = readDocument(text);
  document.set('recipe', RECIPE_FORMAT);
  steps.forEach((step, place) => {
    if (step.do === 'run' && step.presentation?.whole) document.setIn(['steps', place, 'presentation', 'whole'], true);
    for (const [name, value] of Object.entries((step.do === 'run' && step.options) || {}))
      if (typeof value === 'string') document.setIn(['steps', place, 'options', name], value);
  });
  return document;
}

/** The steps as a recipe of their own, or at the end of the recipe `after`. */
export function printRecipe({ steps, language, after }: { steps: Step[]; language: Language; after?: string }): string {
  checkSize(JSON.stringify(steps).length);
  const extended = after?.trim() ? after : undefined;
  const document = extended ? inCurrentFormat(extended) : new Document({ recipe: RECIPE_FORMAT, steps: [] });
  const text = addSteps(document, steps, language);
  checkSize(Buffer.byteLength(text));
  return text;
}

/** Rewrites the paths and nothing else. A text that cannot be read yet is left for the user to mend. */
function withPaths(text: string, change: (path: string) => string): string {
  let document: Document;
  try {
    ({ document } = readDocument(text));
  } catch {
    return text;
  }
  const steps = isMap(document.contents) ? document.get('steps') : undefined;
  const fields = (isSeq(steps) ? steps.items : [])
    .filter(isMap)
    .flatMap((step) => [step.get('files'), step.get('file', true)]);
  const paths = fields.flatMap((field) => (isSeq(field) ? field.items : [field])).filter(isScalar);
  const moved = paths.filter(({ value }) => typeof value === 'string' && change(value) !== value);
  for (const scalar of moved) scalar.value = change(scalar.value as string);
  return moved.length > 0 ? document.toString(LAYOUT) : text;
}

export async function readRecipeFile(path: string): Promise<string> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new UserError(stats.isDirectory() ? 'file.isFolder' : 'recipe.foreign', { path });
  checkSize(stats.size);
  const bytes = await readFile(path);
  return (await toUtf8(bytes, await detectEncoding(bytes))).toString();
}

/** For the window, where the text no longer has a folder for its paths to start from. */
export async function openRecipe(path: string): Promise<string> {
  return withPaths(await readRecipeFile(path), (file) => resolve(dirname(path), file));
}

/** Files in the recipe's folder are named from there, so that the folder can be moved or sent as a whole. */
export function saveRecipe({ text, path }: { text: string; path: string }): Promise<void> {
  return writeWhole(
    path,
    withPaths(text, (file) => (isAbsolute(file) && pathWithin(dirname(resolve(path)), file)) || file),
  );
}
