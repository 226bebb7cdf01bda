import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyEdit } from '@main/project/editing/apply-edit';
import { marksOf } from '@main/project/marks';
import { Project } from '@main/project/project';
import { commit, prepare } from '@main/recipes/commit';
import { planRecipe, sourcesOf } from '@main/recipes/plans';
import { prepareRefresh } from '@main/recipes/prepare-refresh';
import { rehearseRefresh } from '@main/recipes/refresh';
import { replay } from '@main/recipes/replay';
import { silentContext } from '@shared/jobs/context';
import { report, timeOf } from './report';

const folder = mkdtempSync(join(tmpdir(), 'almanac-bench-'));

for (const rowCount of [1000, 1_000_000]) {
  const file = join(folder, `${rowCount}.csv`);
  const line = (_, row: number) => `公司${Math.floor(row / 20)},${2000 + (row % 20)},${row % 977},${(row * 7) % 1013}`;
  writeFileSync(file, `firm,year,x,y\n${Array.from({ length: rowCount }, line).join('\n')}\n`);
  const project = Project.create(join(folder, `${rowCount}.almanac`));
  const carryOut = async (plan) => {
    const prepared = await prepare(project, plan);
    await commit(project, 'replay', prepared, await replay(prepared.request, silentContext));
  };
  const steps = [
    { do: 'import', files: [file], as: 'data' },
    { do: 'run', procedure: 'rescale', data: 'data', options: { variables: ['x'] } },
    { do: 'run', procedure: 'aggregate', data: 'data', options: { by: ['year'] } },
  ] as const;
  await carryOut((contents) => planRecipe(contents, steps));
  const view = { datasetId: project.items()[0].id, filters: [] };
  const rows = `${rowCount.toLocaleString('en')} rows`;
  let row = 0;
  const type = () => applyEdit(project, view, { kind: 'type', row: (row += 37), column: 3, text: '-1' });
  report(`Type in a cell and record it, ${rows}`, await timeOf(type, 9), 'ms');
  report(`Find what is out of date, ${rows}`, await timeOf(() => marksOf(project).stale), 'ms');
  const refresh = async () => {
    const prepared = await prepareRefresh(project, sourcesOf(project));
    await commit(project, 'replay', prepared, (await rehearseRefresh(prepared.request, silentContext)).replayed);
  };
  report(`Refresh with its preview: import, two transforms and the edits, ${rows}`, await timeOf(refresh, 3), 'ms');
  const range = { top: 0, left: 0, bottom: rowCount / 2, right: 0 };
  report(
    `Delete half the rows and record it, ${rows}`,
    await timeOf(() => applyEdit(project, view, { kind: 'deleteRows', range }), 1),
    'ms',
  );
  report(`Find what is out of date after that, ${rows}`, await timeOf(() => marksOf(project).stale, 1), 'ms');
  await project.close();
}
rmSync(folder, { recursive: true });
