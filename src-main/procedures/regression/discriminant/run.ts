import { columnOf } from '@main/core/algebra/matrix';
import type { ColumnCutoff } from '@main/modelling/learners/classical/discriminant';
import { columnNames } from '@main/modelling/preprocessing/column-names';
import { encode } from '@main/modelling/preprocessing/encode';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import type { discriminant } from '@shared/procedures/regression/discriminant/declaration';
import type { OwnParts } from '../../common/run-learner';
import { stripPlot } from '../../common/score-plots';
import { keyedTable, measuresOf, percentText } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { classLabels, fittedClassification, type FindingsOf } from '../classical';
import { runClassical } from '../run-classical';
import { altmanZones } from './altman';
import { presentFisher } from './fisher';

const MOST_LISTED = 50;

function presentCutoffs(findings: FindingsOf<'discriminant'>, given: ColumnCutoff[], sourceRows: Int32Array): OwnParts {
  const {
    model,
    study: { frame, positive },
  } = findings;
  const [names, labels] = [columnNames(model), classLabels(model)];
  const cutoffs = given
    .slice(0, MOST_LISTED)
    .map((own) =>
      positive === 1 ? own : { ...own, high: !own.high, sensitivity: own.specificity, specificity: own.sensitivity },
    );
  const ruleOf = ({ high, cutoff }: ColumnCutoff): Message => message(high ? 'stat.above' : 'stat.below', { cutoff });
  const [best] = cutoffs;
  const { title } = names[best.column];
  const values = columnOf(encode(model, frame.inputs, indices(frame.rowCount)), best.column);
  return {
    leading: [
      keyedTable(
        'cutoffs',
        'discriminant.cutoffs',
        {
          name: 'variable',
          rule: message('discriminant.calledIf', { label: labels[positive] }),
          sensitivity: 'sensitivity',
          specificity: 'specificity',
          accuracy: 'accuracy',
        },
        cutoffs.map((own) => ({ ...own, name: names[own.column].title, rule: ruleOf(own), accuracy: 1 - own.loss })),
        { notes: [message('discriminant.cutoffsNote')] },
      ),
      fittedClassification(findings),
      {
        ...stripPlot({ title, values }, { groups: { labels, values: frame.targets[0].values }, sourceRows }),
        guides: [{ along: 'x', at: best.cutoff }],
      },
    ],
    measures: {
      ...measuresOf(cutoffs.map(({ column, cutoff, loss }) => [names[column].key, { cutoff, errorRate: loss }])),
      cutoff: best.cutoff,
    },
    reading: [
      message('discriminant.bestCutoff', {
        name: title,
        label: labels[positive],
        rule: ruleOf(best),
        accuracy: percentText(1 - best.loss),
      }),
    ],
  };
}

export const run: Procedure<typeof discriminant> = (table, options, context) => {
  const { method, inputs, target } = options;
  const zones = method === 'altman' ? altmanZones(table, inputs, target, context.sourceRows) : undefined;
  if (zones && target.length === 0) return zones;
  const rule = method === 'stepwise' ? 'fisher' : method;
  const present = (findings: FindingsOf<'discriminant'>, sourceRows: Int32Array): OwnParts => {
    const { fisher, cutoffs, distressed = 0 } = findings.study.final.chosen.details;
    const own = fisher
      ? presentFisher(findings, fisher, options, sourceRows)
      : cutoffs && presentCutoffs(findings, cutoffs, sourceRows);
    const how = [
      message(`discriminant.how.${fisher ? 'fisher' : 'single'}`),
      message(`discriminant.priorsMethod.${options.priors}`),
    ];
    if (own) return { ...own, methods: [...how, ...(own.methods ?? [])] };
    const { blocks, methods, ...rest } = zones!;
    return {
      ...rest,
      leading: [...blocks, fittedClassification(findings)],
      methods: [...methods, message('discriminant.altmanRule', { label: classLabels(findings.model)[distressed] })],
    };
  };
  return runClassical('discriminant', table, { ...options, task: 'classification' }, context, (frame, sourceRows) => {
    const [{ name, categories = [] }] = frame.targets;
    if (rule !== 'fisher' && categories.length > 2)
      throw new UserError('stat.needsTwoClasses', { name, count: categories.length });
    if (zones && frame.inputs.length < inputs.length) throw new UserError('discriminant.needsRatios');
    return {
      candidates: [
        {
          ...options,
          rule,
          method: method === 'stepwise' ? method : ('enter' as const),
          equalPriors: options.priors === 'equal',
        },
      ],
      present: (findings) => present(findings, sourceRows),
    };
  });
};
