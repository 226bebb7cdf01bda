import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildChart } from '@main/procedures/charts/build-chart';
import { Figures } from '@main/project/figures';
import { Project } from '@main/project/project';
import { changeReport, presentResult, writeReport } from '@main/project/report';
import { readDocument, readDraft } from '@main/project/report-document';
import { REPORT_LIMITS } from '@shared/report/content';
import { storedReportSchema } from '@shared/report/presentation';
import { expect, test } from 'vitest';
import { projectFrom } from '../recipes/support';
import { FIXTURES } from '../support/malformed';
import { closedAtEnd } from '../support/project';
import { scratchFile } from '../support/scratch';

const CSV = `x,y\n${Array.from({ length: 20 }, (_, i) => `${(7 * i) % 20},${i === 3 ? '' : (i * i) % 13}`).join('\n')}\n`;

const wordsOf = (element) =>
  element.runs?.map(({ text }) => text).join('') ?? element.text ?? element.title ?? element.table.title;
const read = (project, settings = {}) =>
  readDocument(project, new Figures(project, buildChart), { language: 'en', ...settings });
const kindsIn = async (project, settings?) => (await read(project, settings)).elements.map(({ kind }) => kind);

test('a result puts in its reading, main table, one figure and Methods, a transform nothing, and the appendix the rest', async () => {
  const { project, run, edit } = await projectFrom(CSV);
  await run('rescale', { variables: ['x'] });
  const id = await run('describe', { variables: ['x', 'y'] });
  const [heading, ...parts] = readDraft(project).body;
  expect([heading.of, parts.map(({ part }) => part)]).toEqual([id, [':reading', 'summary', 'histogram:x', ':methods']]);

  const { length } = await kindsIn(project);
  await changeReport(project, { appendix: true });
  const appendix = (await read(project)).elements.slice(length);
  expect(appendix.map(({ kind, number }) => number ?? kind)).toEqual(['heading', 'heading', 2, 3, 2]);
  expect(await kindsIn(project, { appendix: false })).toHaveLength(length);

  await edit({ kind: 'type', row: 0, column: 1, text: '5' });
  expect(wordsOf((await read(project)).elements[1])).toMatch(/Out of date/);
});

test('a comparison of groups puts in the table of each test that its reading quotes', async () => {
  const rows = Array.from({ length: 20 }, (_, i) => `${'ab'[i % 2]},${i},${3 ** i}`);
  const { project, run } = await projectFrom(`arm,even,skewed\n${rows.join('\n')}\n`);
  await run('compare-groups', { group: ['arm'], variables: ['even', 'skewed'] });
  const parts = readDraft(project).body.map(({ part }) => part);
  expect(parts).toEqual(expect.arrayContaining(['welch', 'two-ranks']));
  expect(parts).not.toContain('groups');
});

test('what is placed is ticked, what is taken out stays out, and new work arrives at the end', async () => {
  const { project, run, remove } = await projectFrom(CSV);
  const of = await run('describe', { variables: ['x', 'y'] });
  const cite = (part) => ({ reference: { of, part } });
  const body = [
    { type: 'paragraph', text: ['See ', cite('shape'), ' and ', cite('summary')] },
    { type: 'part', of, part: 'shape', caption: ['Skew'] },
    { type: 'list', numbered: true, items: [[{ text: 'one', italic: true }]] },
  ];
  await writeReport(project, { title: 'Mine', body });
  const { elements, gaps } = await read(project);
  expect(elements.map(wordsOf)).toEqual([`See Table 1 and ${gaps[0]}`, 'Skew', 'one']);
  expect([elements[0].runs[1].refersTo, elements[2].marker]).toEqual([{ kind: 'table', number: 1 }, '1.']);

  const { presentation } = project.result(of);
  await presentResult(project, of, { parts: { ...presentation.parts, summary: {} } });
  const later = await run('normality', { variables: ['x'] });
  // The editor had yet to hear of the later result.
  await writeReport(project, { body: readDraft(project).body.slice(0, 4) }, [of]);
  const texts = (await read(project)).elements.map(wordsOf);
  expect(texts.slice(0, 4)).toEqual(['See Table 2 and Table 1', expect.stringMatching(/^Central/), 'Skew', 'one']);
  expect(readDraft(project).body[4]).toMatchObject({ type: 'heading', of: later });

  await remove(of);
  expect((await read(project)).elements.slice(0, 2).map(wordsOf)).toEqual([expect.stringContaining('[missing'), 'one']);
});

test('a report past its limits is refused, and so is one with anything unknown in it', async () => {
  const { project } = await projectFrom(CSV);
  const body = [{ type: 'paragraph', text: ['字'.repeat(REPORT_LIMITS.characters + 1)] }];
  await expect(writeReport(project, { body })).rejects.toThrow(/at most/);
  const others = [body, [{ type: 'image' }], [{ type: 'paragraph', text: [{ live: { of: 1, part: 'p' } }] }]];
  expect(others.map((own) => storedReportSchema.safeParse({ body: own }).success)).toEqual([false, false, false]);
});

test('a report that was arranged in format 1 reads as that release exported it, also once it has been edited', async () => {
  const file = 'report-1.almanac';
  const project = closedAtEnd(Project.open(scratchFile(file, readFileSync(join(FIXTURES, file)))));
  const outline = async () => {
    const { title, elements } = await read(project);
    return [title, ...elements.map((element) => wordsOf(element).slice(0, 30))];
  };
  const opened = await outline();
  expect(opened).toMatchInlineSnapshot(`
    [
      "Regions",
      "1  Sums by region",
      "Note. Out of date: the data th",
      "Summarised 4 rows in 2 groups:",
      "Methods. The rows were aggrega",
      "half_sum by region, History an",
      "2  Forecast: predicted",
      "Drift beat the best simple rul",
      "predicted is forecast to go fr",
      "Forecast: predicted",
      "History and forecast: predicte",
      "Residual autocorrelation: pred",
      "Methods. predicted was forecas",
    ]
  `);
  await writeReport(project, { body: readDraft(project).body });
  expect(await outline()).toEqual(opened);
});
