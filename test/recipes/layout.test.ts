import { buildChart } from '@main/procedures/charts/build-chart';
import { renameItem } from '@main/project/contents';
import { Figures } from '@main/project/figures';
import { changeReport, presentResult } from '@main/project/report';
import { readDocument } from '@main/project/report-document';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const years = (last: number) =>
  `year,gdp\n${Array.from({ length: last - 2010 }, (_, i) => `${2011 + i},${100 + 7 * i + (i % 3)}`).join('\n')}\n`;

const reportOf = (project) => readDocument(project, new Figures(project, buildChart), { language: 'en' });

/** A chart made before a forecast, a figure of both, and a report that has been arranged. */
async function arrangedProject() {
  const study = await projectFrom(years(2020));
  const { project, id: datasetId, run } = study;
  const figures = new Figures(project, buildChart);
  const spec = { type: 'line', x: ['year'], y: ['gdp'] };
  const line = await figures.keep({ datasetId, spec, style: { y: { title: 'a&b' } } });
  const forecast = await run('forecast', { target: ['gdp'], horizon: 1 });
  const described = await run('describe');
  const both = await figures.keep({
    panels: [{ itemId: line }, { itemId: forecast, blockId: 'fan' }],
    columns: 2,
    style: {},
  });
  await renameItem(project, line, 'Output');
  const parts = { backtest: { hidden: true }, fan: { style: { title: '=1+1' } }, mine: { text: 'My words' } };
  await presentResult(project, forecast, { decimals: 1, parts });
  await changeReport(project, { title: 'Outlook', preset: 'journal', order: [both, line], hidden: [described] });
  return study;
}

test('a recipe carries charts, edits and the report’s arrangement to another project', async () => {
  const { project, text } = await arrangedProject();
  const other = await projectFrom('a\n1\n');
  await other.remove(other.id);
  await other.runText(text());
  expect(await reportOf(other.project)).toEqual(await reportOf(project));
  expect(JSON.stringify(await reportOf(other.project))).toContain('My words');
});

test('a refresh keeps all of them, and the report has the new years', async () => {
  const { project, text, refresh } = await arrangedProject();
  const layout = () => text().replace(/files: .*/, '');
  const before = layout();
  expect(JSON.stringify(await reportOf(project))).not.toContain('"2023"');
  await refresh(years(2022));
  expect(layout()).toBe(before);
  expect(JSON.stringify(await reportOf(project))).toContain('"2023"');
});

test('a step that names no earlier result or chart is refused', async () => {
  const { step } = await projectFrom(years(2015));
  await expect(step({ do: 'report', order: ['nothing'] })).rejects.toThrow(/Step 1 .*“nothing”/);
});
