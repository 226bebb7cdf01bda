// Writes the simulated worked examples into resources/examples, or into the folder given. Every run gives the same files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { buildingCost } from './examples/building-cost.mjs';
import { createDraws } from './examples/draws.mjs';

const simulations = [buildingCost];
const folder = process.argv[2] ?? join(import.meta.dirname, '..', 'resources', 'examples');

for (const { file, seed, rowCount, row } of simulations) {
  const draw = createDraws(seed);
  const rows = Array.from({ length: rowCount }, (_, index) => row(draw, index));
  writeFileSync(join(folder, file), `${Papa.unparse(rows, { newline: '\n' })}\n`);
}
