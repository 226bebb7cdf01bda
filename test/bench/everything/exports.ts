import { EXPORT_EXTENSIONS } from '@main/formats/write-table';
import { FIGURE_FORMATS } from '@shared/charts/figure';
import { MODEL_EXPORTS } from '@shared/models/exports';
import { DEFAULT_KEEP } from '@shared/project/items';
import { REPORT_FORMATS } from '@shared/report/document';
import { DPI_LIMITS } from '@shared/report/printer';
import type { Case } from './case';
import type { Desk } from './desk';
import { names } from './tables';

const language = 'en';

async function run(desk: Desk, procedure: string, options: object) {
  const { id: datasetId } = await desk.dataset('firms', 400);
  return desk.ask('procedure.run', { procedure, datasetId, options, keep: DEFAULT_KEEP });
}

/** The size is the number of results, each with two charts. */
const reports = REPORT_FORMATS.map((format): Case => ({
  name: `export report ${format}`,
  size: 2,
  async prepare(desk, count) {
    await desk.once('results', async () => {
      for (let result = 0; result < count; result++) await run(desk, 'describe', { variables: names(2) });
    });
    const out = desk.path(`report.${format}`);
    return {
      args: ['report', desk.project, out],
      inWindow: () => desk.save(out, 'report.export', { format, language, title: 'Report' }),
    };
  },
}));

const figures = FIGURE_FORMATS.map((format): Case => ({
  name: `export figure ${format}`,
  size: 500,
  async prepare(desk, rows) {
    const { id: datasetId, path } = await desk.dataset('firms', rows);
    const chart = { datasetId, spec: { type: 'scatter', x: ['x1'], y: ['y'] }, style: {} };
    const address = { itemId: await desk.once('chart', () => desk.ask('chart.keep', { chart })) };
    const out = desk.path(`figure.${format}`);
    return {
      args: ['chart', path, out, '--type', 'scatter', '--x', 'x1', '--y', 'y'],
      inWindow: () => desk.save(out, 'chart.export', { address, format, dpi: DPI_LIMITS.usual, style: {}, language }),
    };
  },
}));

/** A network, whose size is its number of hidden units. */
function model(desk: Desk, units: number) {
  return desk.once('model', async () => {
    await run(desk, 'network', { target: ['y'], inputs: names(10), hidden: [units], epochs: 20 });
    const { id } = (await desk.ask('window.state')).items.findLast(({ kind }) => kind === 'model');
    const path = desk.path('model.json');
    await desk.save(path, 'model.export', { id, extension: 'json' });
    return { id, path };
  });
}

const models = MODEL_EXPORTS.map(({ extension }): Case => ({
  name: `export model ${extension}`,
  size: 10,
  async prepare(desk, units) {
    const { id, path } = await model(desk, units);
    const out = desk.path(`exported.${extension}`);
    return { args: ['export', path, out], inWindow: () => desk.save(out, 'model.export', { id, extension }) };
  },
}));

/** The command line has to read the table, from CSV, before it writes it. */
const data = EXPORT_EXTENSIONS.map((extension): Case => ({
  name: `export data ${extension}`,
  size: 10_000,
  async prepare(desk, rows) {
    const { id: datasetId, path } = await desk.dataset('firms', rows);
    const out = desk.path(`exported.${extension}`);
    return {
      args: ['import', path, '--save-data', out],
      inWindow: () => desk.save(out, 'dataset.export', { datasetId }),
    };
  },
}));

/** Reports come first, since the charts and results of the others would be in them. */
export const exportCases = [...reports, ...figures, ...models, ...data];
