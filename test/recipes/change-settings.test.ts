import { runProcedure } from '@main/procedures/run-procedure';
import { renameItem } from '@main/project/contents';
import { readingsOf } from '@main/project/readings';
import { outlineWithout } from '@main/project/replacement';
import { presentResult, writeReport } from '@main/project/report';
import { readDraft } from '@main/project/report-document';
import { recordRun } from '@main/recipes/record';
import { silentContext } from '@shared/jobs/context';
import { declarationOf } from '@shared/procedures/registry';
import { columnsNamed, columnsRead, resolveOptions } from '@shared/procedures/resolve-options';
import { DEFAULT_KEEP } from '@shared/project/items';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const line = (i: number) => [i % 2 ? 'u' : 'v', (7 * i) % 23, (i * i) % 17, (5 * i) % 11, ((7 * i) % 23) + (i % 5)];
const csv = (count = 40) => `g,a,b,c,d\n${Array.from({ length: count }, (_, i) => line(i)).join('\n')}\n`;

/** Runs as a wizard does. */
async function study() {
  const own = await projectFrom(csv());
  const { project, id } = own;
  const wizard = async (procedure: string, given: object, replaces?: number) => {
    const [declaration, source] = [declarationOf(procedure), project.item(id)];
    const outline = outlineWithout(project, source, replaces, columnsNamed(declaration, given));
    const options = resolveOptions(declaration, given, outline);
    const whole = await own.table();
    const names = columnsRead(declaration, options, outline);
    const table = { ...whole, columns: whole.columns.filter(({ name }) => names.includes(name)) };
    const read = readingsOf(project.blobs, declaration, options, source, []);
    const run = await runProcedure({ procedure, table, options }, silentContext);
    const keep = { ...DEFAULT_KEEP, columns: true };
    return project.act('run', (action) =>
      recordRun(action, { run, given, keep, source, others: [], read, language: 'en', replaces }),
    );
  };
  const added = async () => (await own.table()).columns.slice(5).map(({ name }) => name);
  const expectSameFromRecipe = async () => {
    const other = await projectFrom('a\n1\n');
    await other.remove(other.id);
    await other.runText(own.text());
    expect(await other.table()).toEqual(await own.table());
    const kinds = (from) =>
      from
        .items()
        .map(({ kind }) => kind)
        .toSorted();
    expect([kinds(other.project), own.stale()]).toEqual([kinds(project), []]);
  };
  return { ...own, wizard, added, expectSameFromRecipe };
}

test('new scores take the place of the old, under the user’s names, in one undo step', async () => {
  const { project, wizard, added, edit, lines, refresh, expectSameFromRecipe } = await study();
  const variables = ['a', 'b', 'c', 'd'];
  const { resultId } = await wizard('factor', { variables, factors: 3 });
  await edit({ kind: 'changeVariables', columns: [5], patch: { name: 'size' } });
  const before = await lines();
  expect((await wizard('factor', { variables: variables.slice(1), factors: 2 }, resultId)).resultId).toBe(resultId);
  expect(await added()).toEqual(['size', 'F2', 'composite']);
  await expectSameFromRecipe();
  await project.travel('undo');
  expect(await lines()).toEqual(before);
  await project.travel('redo');
  await wizard('factor', { variables, factors: 3 }, resultId);
  await refresh(csv(44));
  expect((await added()).toSorted()).toEqual(['F2', 'F3', 'composite', 'size']);
  await expectSameFromRecipe();
});

test('a model is replaced, and one of the user’s naming keeps its name', async () => {
  const { project, wizard, added, expectSameFromRecipe } = await study();
  const first = await wizard('linear', { target: ['d'], inputs: ['a'] });
  const columns = await added();
  await renameItem(project, first.modelId, 'Mine');
  expect(await wizard('linear', { target: ['d'], inputs: ['a', 'b'] }, first.resultId)).toEqual(first);
  expect([await added(), project.item(first.modelId).name]).toEqual([columns, 'Mine']);
  await expectSameFromRecipe();
});

test('a transform of another variable does not write under the old name, and corrected columns are kept', async () => {
  const { wizard, added, edit, expectSameFromRecipe } = await study();
  const { resultId } = await wizard('rescale', { variables: ['a'] });
  const [ofA] = await added();
  await wizard('rescale', { variables: ['b'] }, resultId);
  const ofB = ofA.replace(/(?<![a-z])a(?![a-z])/, 'b');
  expect(await added()).toEqual([ofB]);
  await edit({ kind: 'type', row: 0, column: 5, text: '9' });
  await wizard('rescale', { variables: ['a'] }, resultId);
  expect(await added()).toEqual([ofB, ofA]);
  await expectSameFromRecipe();
});

test('another test’s table takes over the place, the caption and the references', async () => {
  const { project, wizard } = await study();
  const settings = { variables: ['a'], group: ['g'] };
  const { resultId: of } = await wizard('compare-groups', { ...settings, test: 'welch' });
  await presentResult(project, of, { decimals: 1 });
  const body = (part) => [
    { type: 'part', of, part, caption: ['Mine'] },
    { type: 'paragraph', text: [{ reference: { of, part } }] },
  ];
  await writeReport(project, { body: body('welch') });
  await wizard('compare-groups', { ...settings, test: 'mann-whitney' }, of);
  expect([readDraft(project).body, project.result(of).presentation.decimals]).toEqual([body('mann-whitney'), 1]);
});

test('an index’s groups, limits and judgements follow a renamed indicator', async () => {
  const { run, edit, rerun, result, stale } = await projectFrom(csv());
  const id = await run('composite', {
    variables: ['a', 'b', 'c', 'd'],
    groups: 'data: a, b; rest: c, d',
    weighting: 'ahp',
    judgements: 'a > b: 3',
    normalise: 'fuzzy',
    limits: 'a: 0, 30',
  });
  await edit({ kind: 'changeVariables', columns: [1], patch: { name: 'income' } });
  await edit({ kind: 'type', row: 0, column: 1, text: '9' });
  await rerun();
  expect(stale()).toEqual([]);
  expect(result(id).options).toMatchObject({ groups: 'data: income, b; rest: c, d', limits: 'income: 0, 30' });
  expect(result(id).measures['income.weight']).toBeCloseTo(0.375);
});
