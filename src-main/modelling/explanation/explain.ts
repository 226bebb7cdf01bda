import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Extra, ModellingOptions } from '@shared/procedures/modelling-options';
import { withoutSoftSteps } from '../preprocessing/soft-steps';
import type { Findings } from '../report/findings';
import { dependenceChart, responseMap } from './dependence';
import { importanceBlocks, importanceReading, permutationImportance } from './importance';
import { influenceTable, MOST_INFLUENCE_FEATURES } from './influence';
import { dropOneTable, learningCurve, MOST_REFITS } from './refits';
import { TYPICAL_CASE } from './scenarios';
import { caseName, sensitivityTables } from './sensitivity';
import { shapleyValues } from './shapley';
import { shapleyParts } from './shapley-blocks';

const MOST_DEPENDENCE_CHARTS = 6;
const NEEDS_RANKING: Extra[] = ['importance', 'dependence', 'response-map', 'sensitivity'];

/** The place of the chosen case among the rows given. Called before fitting too, so that a slip costs no wait. */
export function chosenCase({ case: rowNumber, explain }: ModellingOptions, sourceRows: Int32Array): number {
  if (rowNumber === null || !(explain.includes('sensitivity') || explain.includes('shapley'))) return TYPICAL_CASE;
  const row = sourceRows.indexOf(rowNumber - 1);
  if (row < 0) throw new UserError('explain.noSuchRow', { row: String(rowNumber) });
  return row;
}

/** The explanations that were asked for, each replaced by a warning where it cannot be had. */
export async function explain(
  findings: Findings,
  sourceRows: Int32Array,
  context: JobContext,
): Promise<{ blocks: Block[]; warnings: Message[]; methods: Message[]; reading: Message[] }> {
  const { study } = findings;
  const {
    frame: { inputs },
    options,
    scored,
  } = study;
  const blocks: Block[] = [];
  const warnings: Message[] = [];
  const methods: Message[] = [];
  if (study.stopped) return { blocks, warnings, methods, reading: [] };

  context.stage(message('stage.explaining'));
  const importances = NEEDS_RANKING.some((extra) => options.explain.includes(extra))
    ? permutationImportance(findings)
    : undefined;
  const ranked = importances?.map(({ input }) => input) ?? [...inputs.keys()];
  const numeric = ranked.filter((input) => !inputs[input].categories && !inputs[input].dateUnit);
  const named = options.mapInputs.map((name) => numeric.find((input) => inputs[input].name === name));
  const [across, up] = new Set([...named, ...numeric]);
  const refitObstacle = (variants: number): Message | undefined => {
    if (scored.length === 0) return message('explain.needsValidation');
    return variants * scored.length > MOST_REFITS ? message('explain.tooManyRefits', { max: MOST_REFITS }) : undefined;
  };
  const unless = (possible: boolean, key: Message['key']): Message | undefined => (possible ? undefined : message(key));
  const leaveOut = (extra: Extra, reason: Message): void =>
    void warnings.push(message('explain.leftOut', { name: message(`modelling.explain.${extra}`), reason }));

  const makers: [
    Exclude<Extra, 'lift' | 'calibration' | 'connections' | 'shapley'>,
    Message | undefined,
    () => Block[] | Promise<Block[]>,
  ][] = [
    [
      'importance',
      unless(importances !== undefined, 'explain.tooManyInputs'),
      () => (inputs.length > 1 ? importanceBlocks(findings, importances!) : []),
    ],
    [
      'drop-one',
      unless(inputs.length > 1, 'explain.needsTwoInputs') ?? refitObstacle(inputs.length),
      () => dropOneTable(findings, context),
    ],
    [
      'dependence',
      undefined,
      () => ranked.slice(0, MOST_DEPENDENCE_CHARTS).map((input) => dependenceChart(study, input)),
    ],
    [
      'response-map',
      unless(across !== undefined && up !== undefined, 'explain.needsTwoNumbers'),
      () => [responseMap(study, across!, up!)],
    ],
    [
      'sensitivity',
      unless(numeric.length > 0, 'explain.needsNumbers'),
      () => sensitivityTables(study, chosenCase(options, sourceRows), options.case, numeric),
    ],
    [
      'influence',
      unless(
        withoutSoftSteps(study.final.chosen.model).features.length <= MOST_INFLUENCE_FEATURES,
        'explain.tooManyInputs',
      ),
      () => [influenceTable(findings, sourceRows)],
    ],
    ['learning-curve', refitObstacle(1), () => learningCurve(findings, context)],
  ];
  for (const [extra, obstacle, make] of makers.filter(([own]) => options.explain.includes(own))) {
    const made = obstacle || context.shouldStop() ? [] : await make();
    blocks.push(...made);
    methods.push(...sentenceIf(made.length > 0, `explain.methods.${extra}`, { subject: caseName(options.case) }));
    const reason = obstacle ?? unless(made.length > 0 || !context.shouldStop(), 'explain.stopped');
    if (reason) leaveOut(extra, reason);
  }
  const isRanked = blocks.some(({ id }) => id === 'importance');
  const reading = isRanked ? importanceReading(findings, importances!) : [];
  if (!options.explain.includes('shapley')) return { blocks, warnings, methods, reading };

  const wanted = options.case === null ? undefined : chosenCase(options, sourceRows);
  const request = { rows: study.frame.rows, wanted, seed: options.seed };
  const shapley = shapleyValues(study.final.chosen.model, inputs, request, context);
  if (!shapley) {
    leaveOut('shapley', message(context.shouldStop() ? 'explain.stopped' : 'explain.tooManyInputs'));
    return { blocks, warnings, methods, reading };
  }
  const own = shapleyParts(findings, shapley, wanted, sourceRows);
  return {
    blocks: [...blocks, ...own.blocks],
    warnings,
    methods: [...methods, ...own.methods],
    reading: [...reading, ...own.reading],
  };
}
