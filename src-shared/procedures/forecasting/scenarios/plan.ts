// A plan as text, one line for each scenario and driver: `high: gdp = 6%, 5%, 4%`.
import { message, type Text } from '@shared/locales/text';
import { parseNumber } from '@shared/table/parse-value';

const USUAL_SCENARIOS = ['low', 'base', 'high'] as const;
const CHINESE_NAMES = new Map([
  ['低', 'low'],
  ['基准', 'base'],
  ['高', 'high'],
]);

export interface PlanLine {
  scenario: string;
  driver: string;
  /** One for each stage, as typed. An empty one follows the driver's forecast. */
  cells: string[];
}

/** Growth in each period of a stage, as a share, or the value at its end. */
export type Assumption = { growth: number } | { target: number };

export const usualScenario = (name: string): (typeof USUAL_SCENARIOS)[number] | undefined =>
  USUAL_SCENARIOS.find((usual) => usual === (CHINESE_NAMES.get(name) ?? name.toLowerCase()));

export function scenarioTitle(name: string): Text {
  const usual = usualScenario(name);
  return usual ? message(`scenarios.${usual}`) : name;
}

const LINE = /^([^:：]+)[:：](.+)[=＝]([^=＝]*)$/;
const linesOf = (text: string): string[] => text.split(/[\n;；]/).flatMap((line) => line.trim() || []);

export const faultyLine = (text: string): string | undefined => linesOf(text).find((line) => !LINE.test(line));

/** The text must have no faulty line. */
export function parsePlan(text: string): PlanLine[] {
  return linesOf(text).map((line) => {
    const [, scenario, driver, cells] = LINE.exec(line)!.map((part) => part.trim());
    return {
      scenario: usualScenario(scenario) ?? scenario,
      driver,
      cells: cells.split(/[,，、]/).map((cell) => cell.trim()),
    };
  });
}

export const printPlan = (lines: PlanLine[]): string =>
  lines.map(({ scenario, driver, cells }) => `${scenario}: ${driver} = ${cells.join(', ')}`.trim()).join('\n');

/** With the names that its drivers have now. It stays as typed if none has changed. */
export function followInPlan(text: string, follow: (name: string) => string): string {
  const lines = faultyLine(text) === undefined ? parsePlan(text) : [];
  return lines.some(({ driver }) => follow(driver) !== driver)
    ? printPlan(lines.map((line) => ({ ...line, driver: follow(line.driver) })))
    : text;
}

/** The usual three, unless the plan has names of its own. */
export function scenariosIn(lines: PlanLine[]): string[] {
  const named = [...new Set(lines.map(({ scenario }) => scenario))];
  return named.every(usualScenario) ? [...USUAL_SCENARIOS] : named;
}

/** Nothing if it is no number, or a fall of 100% or more. */
export function readAssumption(cell: string): Assumption | undefined {
  const isGrowth = /[%％]$/.test(cell);
  const value = parseNumber(isGrowth ? cell.slice(0, -1) : cell, '');
  if (value === undefined || !Number.isFinite(value)) return undefined;
  return isGrowth ? (value > -100 ? { growth: value / 100 } : undefined) : { target: value };
}

export const assumptionText = (own: Assumption): string =>
  'growth' in own ? `${Number((100 * own.growth).toPrecision(10))}%` : String(own.target);
