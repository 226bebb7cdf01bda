import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell } from '@shared/output/blocks';
import { commonDecimals, formatNumber } from '@shared/output/format-number';
import { SCORE_NAMES, type Scores } from '@shared/output/records';
import type { Source } from '@shared/output/result';
import type { Heading } from '@shared/output/tables';
import { methodTitle } from '@shared/procedures/method-title';
import { declarationOf } from '@shared/procedures/registry';
import type { models } from '@shared/procedures/tables/models/declaration';
import type { Procedure } from '../../procedure';
import { finish, qualified } from '../finish';
import { labelsIn, recordsOf } from '../sources';

type Score = (typeof SCORE_NAMES)[Scores['task']][number];

const SHARES: Score[] = ['mape', 'accuracy', 'balancedAccuracy', 'sensitivity', 'specificity'];
const IN_UNITS: Score[] = ['rmse', 'mae'];
const USUAL_DECIMALS = 3;

/** By the method, with its place in the table where two share one. */
function namesOf(results: Source[], labels: (string | undefined)[]): Text[] {
  const names = results.map(
    ({ procedure, options }, at) => labels[at] ?? methodTitle(declarationOf(procedure), options),
  );
  const alike = Map.groupBy(names, (name) => translate(name, 'en'));
  return names.map((name, at) =>
    alike.get(translate(name, 'en'))!.length > 1 ? qualified(name, String(at + 1)) : name,
  );
}

const titlesOf = ({ targets }: Scores): string[] => targets.map(({ title }) => title);

function checkAlike(records: Scores[], names: Text[]): void {
  const [first] = records;
  records.forEach((own, at) => {
    const about = { name: names[at], first: names[0], target: titlesOf(own), firstTarget: titlesOf(first) };
    const isSameRows = own.tested !== undefined && own.tested.print === first.tested?.print;
    // A target that was renamed between the runs is known by its values.
    const isSameTarget =
      isSameRows || own.targets.map(({ name }) => name).join() === first.targets.map(({ name }) => name).join();
    if (!isSameTarget) throw new UserError('modelTable.otherTarget', about);
    if (own.task !== first.task) throw new UserError('modelTable.otherTask', about);
    if (!own.tested) throw new UserError('modelTable.untested', about);
    if (!isSameRows)
      throw new UserError('modelTable.otherRows', {
        ...about,
        count: own.tested.count,
        firstCount: first.tested!.count,
      });
  });
}

/** Errors in a target's own unit share their decimals. */
function errorDecimals(records: Scores[], target: number): number {
  return commonDecimals(records.flatMap(({ targets }) => IN_UNITS.map((score) => targets[target].test[score])));
}

/** Not by accuracy, which favours a model that always names the commonest class. */
function bestOf(records: Scores[], names: Text[], target: number, decimals: number | null): Message[] {
  const [{ task, targets }] = records;
  const scoresOf = (score: Score): number[] => records.map((own) => own.targets[target].test[score]);
  const ofClasses = scoresOf('auc').every(Number.isFinite) ? 'auc' : 'balancedAccuracy';
  const measure = task === 'regression' ? 'rmse' : ofClasses;
  const scores = scoresOf(measure);
  const best = (measure === 'rmse' ? Math.min : Math.max)(...scores);
  const places = decimals ?? (measure === 'rmse' ? errorDecimals(records, target) : USUAL_DECIMALS);
  return sentenceIf(Number.isFinite(best), `modelTable.best.${measure}`, {
    target: targets[target].title,
    names: names.filter((_, at) => scores[at] === best),
    score: SHARES.includes(measure) ? formatNumber(best, 'percent') : formatNumber(best, 'number', places),
  });
}

export const run: Procedure<typeof models> = (_table, options, { results, language }) => {
  const records = recordsOf(results, 'scores');
  const names = namesOf(results, labelsIn(options.labels, records.length));
  checkAlike(records, names);
  const [{ task, targets, positive, tested }] = records;
  const hasPositive = positive !== undefined && records.every((own) => own.positive === positive);
  const scores = SCORE_NAMES[task].filter(
    (score) =>
      (hasPositive || (score !== 'sensitivity' && score !== 'specificity')) &&
      records.some((own) => own.targets.some(({ test }) => Number.isFinite(test[score]))),
  );
  const strips = (options.training ? (['train', 'test'] as const) : (['test'] as const)).flatMap((subset) =>
    scores.map((score) => ({ subset, score })),
  );
  const isSeveral = targets.length > 1;
  const columns: Heading[] = [
    ...(isSeveral ? [{ label: message('stat.variable') }] : []),
    { label: message('modelTable.model') },
    ...strips.map(({ subset, score }) => ({
      group: message(`modelTable.${subset}`),
      label: message(score === 'auc' ? 'stat.auc' : `score.${score}`),
    })),
  ];
  const rows = targets.flatMap(({ title }, target) =>
    records.map((own, at): Cell[] => [
      ...(isSeveral ? [title] : []),
      names[at],
      ...strips.map(({ subset, score }): Cell => {
        const value = own.targets[target][subset][score] ?? null;
        if (SHARES.includes(score)) return { value, format: 'percent' };
        return {
          value,
          format: 'number',
          decimals: options.decimals ?? (IN_UNITS.includes(score) ? errorDecimals(records, target) : USUAL_DECIMALS),
        };
      }),
    ]),
  );
  const pooled = names.filter((_, at) => records[at].tested!.isPooled);
  const shared = [
    message('modelTable.note.cases', { count: tested!.count }),
    ...sentenceIf(pooled.length > 0, options.training ? 'modelTable.note.pooled' : 'modelTable.note.pooledOnly', {
      names: pooled,
    }),
    ...sentenceIf(hasPositive, 'modelTable.note.positive', { label: positive ?? '' }),
  ];
  const [{ unit }] = targets;
  const notes = [
    ...shared,
    ...sentenceIf(task === 'regression' && !isSeveral && unit !== '', 'modelTable.note.unit', { unit }),
  ];
  return {
    ...finish(
      { title: message('modelTable.title', { targets: titlesOf(records[0]) }), columns, rows, notes },
      options,
      language,
    ),
    measures: { models: records.length, n: tested!.count },
    methods: [
      message('modelTable.methods.listed', { names }),
      ...shared,
      ...sentenceIf(options.training, 'modelTable.methods.training'),
    ],
    reading:
      records.length > 1
        ? [
            ...targets.flatMap((_, target) => bestOf(records, names, target, options.decimals)),
            message('modelTable.noTest'),
          ]
        : [],
  };
};
