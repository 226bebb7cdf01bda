// Writes the simulated worked examples into resources/examples, or into the folder given. Every run gives the same data.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { officeTemplate, yearbookEditions } from './examples/annual-report.mjs';
import { buildingCost } from './examples/building-cost.mjs';
import { cancerPrognosis } from './examples/cancer-prognosis.mjs';
import { carbonYearbook } from './examples/carbon.mjs';
import { dailyLoad } from './examples/daily-load.mjs';
import { createDraws } from './examples/draws.mjs';
import { heightAnomaly } from './examples/height-anomaly.mjs';
import { learnerSimulations } from './examples/learners.mjs';
import { lineCost } from './examples/line-cost.mjs';
import { liverFibrosis } from './examples/liver-fibrosis.mjs';
import { pictureSimulations } from './examples/pictures.mjs';
import { questionnaireExport, questionnaireRecipe } from './examples/questionnaire-study.mjs';
import { regionalDownloads, regionalRecipe } from './examples/regional-study.mjs';
import { reservoirInflow, riverLevel } from './examples/rivers.mjs';
import { serviceRequests } from './examples/service-requests.mjs';
import { statistics } from './examples/statistics.mjs';
import { steelStrip } from './examples/steel-strip.mjs';
import { transformerGases } from './examples/transformer-gases.mjs';
import { industrialShares, labourProductivity } from './examples/yearly.mjs';

const simulations = [
  buildingCost,
  transformerGases,
  heightAnomaly,
  lineCost,
  liverFibrosis,
  steelStrip,
  industrialShares,
  labourProductivity,
  dailyLoad,
  reservoirInflow,
  riverLevel,
  cancerPrognosis,
  ...serviceRequests,
  ...statistics,
  ...learnerSimulations,
  ...pictureSimulations,
];
const folder = process.argv[2] ?? join(import.meta.dirname, '..', 'resources', 'examples');

for (const { file, seed, rowCount, row } of simulations) {
  const draw = createDraws(seed);
  const rows = Array.from({ length: rowCount }, (_, index) => row(draw, index));
  writeFileSync(join(folder, file), `${Papa.unparse(rows, { newline: '\n' })}\n`);
}

writeFileSync(join(folder, 'carbon-yearbook.csv'), carbonYearbook());

for (const language of ['en', 'zh']) {
  const own = join(folder, 'annual-report', language);
  mkdirSync(own, { recursive: true });
  for (const [file, text] of yearbookEditions(language)) writeFileSync(join(own, file), text);
  writeFileSync(join(own, 'template.docx'), await officeTemplate(language));
  const study = join(folder, 'regional-study', language);
  mkdirSync(study, { recursive: true });
  for (const [file, text] of regionalDownloads(language)) writeFileSync(join(study, file), text);
  writeFileSync(join(study, 'report.yaml'), regionalRecipe(language));
  const survey = join(folder, 'questionnaire-study', language);
  mkdirSync(survey, { recursive: true });
  writeFileSync(join(survey, 'answers.csv'), questionnaireExport(language));
  writeFileSync(join(survey, 'report.yaml'), questionnaireRecipe(language));
}
