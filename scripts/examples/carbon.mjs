import Papa from 'papaparse';
import { createDraws, round } from './draws.mjs';

const YEARS = Array.from({ length: 24 }, (_, index) => 2000 + index);

/** An invented province, as a yearbook prints it, with the years across. Emissions follow a STIRPAT equation. */
export function carbonYearbook() {
  const draw = createDraws(31);
  const now = { population: 4100, income: 0.95, intensity: 1.9, coal: 74 };
  const columns = YEARS.map((year, index) => {
    if (index > 0) {
      now.population *= draw.logNormal(1.011 - 0.00038 * index, 0.002);
      now.income *= draw.logNormal(1.115 - 0.0022 * index, 0.014);
      now.intensity *= draw.logNormal(index < 6 ? 0.995 : 0.966, 0.016);
      now.coal += draw.normal(index < 8 ? 0.35 : -1.15, 0.7);
    }
    const { population, income, intensity, coal } = now;
    const co2 = draw.logNormal(0.0024 * population * income ** 0.92 * intensity ** 0.85 * coal ** 0.55, 0.008);
    return {
      year,
      co2: round(co2, 1),
      population: round(population),
      income: round(income, 3),
      intensity: round(intensity, 3),
      coal: round(coal, 1),
    };
  });
  const names = ['co2', ...Object.keys(now)];
  const rows = [['Indicator', ...YEARS], ...names.map((name) => [name, ...columns.map((column) => column[name])])];
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}
