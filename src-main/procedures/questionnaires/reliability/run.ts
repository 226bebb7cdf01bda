import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { NextStep } from '@shared/output/result';
import type { reliability } from '@shared/procedures/questionnaires/reliability/declaration';
import { weightsOf } from '@shared/structure/weights';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { shortTitleOf } from '@shared/table/variable';
import { keyedTable, measuresOf, percentText, titleOf, type Heading } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { itemsNamed } from '../items';
import { LEAST_ANSWERED, scalesOf, scoresOf, tested, type Options, type Scale, type Tested } from './scales';

type Result = Scale & Tested;

const GRADES = [
  [0.8, 'good'],
  [0.7, 'acceptable'],
  [0.6, 'marginal'],
  [-Infinity, 'poor'],
] as const;
const WEAK_ITEM = 0.3;

const coefficient = (label: Message): Heading => ({ label, format: 'number', decimals: 3 });

function scaleTable(results: Result[], whole?: Tested): TableBlock {
  const rows = [...results, ...(whole ? [{ ...whole, title: message('reliability.whole') }] : [])];
  return keyedTable(
    'reliability',
    'reliability.table',
    {
      title: message('reliability.scale'),
      count: message('reliability.itemCount'),
      n: 'n',
      alpha: coefficient(message('reliability.alpha')),
      standardisedAlpha: coefficient(message('reliability.standardised')),
    },
    rows.map((own) => ({ ...own, count: own.items.length })),
  );
}

function itemTable(results: Result[], { reversed }: Options): TableBlock {
  const rows = results.flatMap(({ title, columns, items, means }) =>
    columns.map((column, at) => ({
      ...items[at],
      title: at === 0 ? title : '',
      item: reversed.includes(column.name)
        ? message('reliability.reversedItem', { name: titleOf(column) })
        : (titleOf(column) as Text),
      mean: means[at],
    })),
  );
  return keyedTable(
    'items',
    'reliability.items',
    {
      title: results.length > 1 && message('reliability.scale'),
      item: message('items.item'),
      mean: 'mean',
      sd: 'sd',
      itemTotal: coefficient(message('reliability.itemTotal')),
      alphaIfDeleted: coefficient(message('reliability.ifDeleted')),
    },
    rows,
  );
}

const itemsWhere = (results: Result[], test: (itemTotal: number, sd: number) => boolean): NumericColumn[] =>
  results.flatMap(({ columns, items }) => columns.filter((_, at) => test(items[at].itemTotal, items[at].sd)));

function readingOf(results: Result[], whole?: Tested): Message[] {
  const weak = itemsWhere(results, (itemTotal) => itemTotal < WEAK_ITEM).map(shortTitleOf);
  const byGrade = Map.groupBy(results, ({ alpha }) => GRADES.find(([least]) => alpha >= least)?.[1] ?? 'poor');
  return [
    ...GRADES.flatMap(([, grade]) => {
      const scales = byGrade
        .get(grade)
        ?.map(({ title, alpha }) => message('reliability.named', { title, alpha: alpha.toFixed(3) }));
      return scales ? message(`reliability.reading.${grade}`, { scales }) : [];
    }),
    ...sentenceIf(Number.isFinite(whole?.alpha), 'reliability.reading.whole', { alpha: whole?.alpha.toFixed(3) ?? '' }),
    message(weak.length > 0 ? 'reliability.reading.weak' : 'reliability.reading.sound', {
      names: weak,
      least: String(WEAK_ITEM),
    }),
  ];
}

/** Of each scale, those to turn round: the smaller of the two camps into which its items fall. */
function opposed(results: Result[], weights?: Float64Array): NumericColumn[] {
  return results.flatMap(({ columns, items }) => {
    if (!items.some(({ itemTotal }) => itemTotal < 0)) return [];
    const strongest = items.reduce(
      (best, own, at) => (Math.abs(own.itemTotal) > Math.abs(items[best].itemTotal) ? at : best),
      0,
    );
    const against = columns.filter(
      (own) => own !== columns[strongest] && tested([own, columns[strongest]], weights).items[0].itemTotal < 0,
    );
    return 2 * against.length > columns.length ? columns.filter((own) => !against.includes(own)) : against;
  });
}

function nextSteps(options: Options, against: string[], count: number): NextStep[] {
  const { variables } = options;
  const reversed = variables.filter((name) => options.reversed.includes(name) !== against.includes(name));
  return against.length > 0
    ? [{ about: message('reliability.next.reverse'), procedure: 'reliability', options: { ...options, reversed } }]
    : [
        {
          about: message('reliability.next.factor'),
          procedure: 'factor',
          options: { variables, ...(count > 1 && { rotation: 'varimax' }) },
        },
      ];
}

export const run: Procedure<typeof reliability> = (table, options) => {
  const weights = weightsOf(table);
  const scales = scalesOf(itemsNamed(table, options.variables), options);
  const results = scales.map((scale): Result => ({ ...scale, ...tested(scale.columns, weights) }));
  const failed = results.find(({ n, alpha }) => n < 3 || Number.isNaN(alpha));
  if (failed) throw new UserError('reliability.nothing', { names: failed.columns.map(({ name }) => name) });
  const whole =
    scales.length > 1
      ? tested(
          scales.flatMap(({ columns }) => columns),
          weights,
        )
      : undefined;
  const against = opposed(results, weights);
  const constant = itemsWhere(results, (_, sd) => sd === 0).map(titleOf);
  const figuresOf = ({ alpha, standardisedAlpha, n }: Tested): Record<string, number> => ({
    alpha,
    standardisedAlpha,
    n,
  });
  return {
    blocks: [scaleTable(results, whole), itemTable(results, options)],
    measures: {
      ...measuresOf(
        results.flatMap(({ columns, items }) => columns.map(({ name }, at): [string, object] => [name, items[at]])),
      ),
      ...measuresOf(results.map((own) => [own.name, figuresOf(own)])),
      ...figuresOf(whole ?? results[0]),
    },
    warnings: [
      ...sentenceIf(against.length > 0, 'reliability.opposed', { names: against.map(titleOf) }),
      ...sentenceIf(constant.length > 0, 'reliability.constant', { names: constant }),
    ],
    methods: [
      message(scales.length > 1 ? 'reliability.methods.scales' : 'reliability.methods.scale', {
        count: options.variables.length,
        scales: scales.map(({ title, columns }) => message('reliability.sized', { title, count: columns.length })),
      }),
      ...[...Map.groupBy(scales, ({ range }) => range.join()).values()].flatMap((alike) => {
        const [low, high] = alike[0].range;
        const names = alike
          .flatMap(({ columns }) => columns.filter(({ name }) => options.reversed.includes(name)))
          .map(shortTitleOf);
        return sentenceIf(names.length > 0, 'reliability.methods.reversed', { names, low, high });
      }),
      message(`reliability.methods.${options.score}`, { share: percentText(LEAST_ANSWERED).replace(/\.0+/, '') }),
    ],
    reading: readingOf(results, whole),
    next: nextSteps(
      options,
      against.map(({ name }) => name),
      scales.length,
    ),
    savedColumns: scales.map((scale) =>
      numberColumn(scale.name, scoresOf(scale, options.score), {
        sources: scale.columns.map(({ name }) => name),
        decimals: 2,
        ...(scale.title !== scale.name && {
          caption: captionOf(
            scale.title === 'scale' ? 'scale' : scale.name === `${scale.title}_score` ? 'stemScale' : 'namedScale',
            { title: scale.title },
          ),
        }),
      }),
    ),
  };
};
