// The record of a classical model's coefficients, for a table of several.
import type { Errors, TermTest } from '@main/core/statistics/covariance';
import type { NetOfTrend } from '@main/core/statistics/net-of-trend';
import { message } from '@shared/locales/text';
import { CONSTANT_KEY, type Estimates, type Term } from '@shared/output/records';
import { titleOf, type Variable } from '@shared/table/variable';
import { structureNames } from '../common/arrangement';
import type { LearnerFindings } from '../common/run-learner';
import { titlesOf } from '../common/variables';
import type { TermReport } from './classical';
import type { Setting } from './inference';

type Equation = Estimates['equations'][number];

interface Fitted extends Pick<Estimates, 'kind' | 'fit'> {
  /** The constant is the last coefficient. */
  equations: (Omit<Equation, 'terms'> & { coefficients: TermTest[]; net?: NetOfTrend })[];
  absorbed?: Pick<Variable, 'name' | 'label'>;
}

export function estimatesOf(
  { model, study: { plan }, table }: LearnerFindings<unknown>,
  { kept, keys, isChosen }: TermReport,
  { errors, setting }: { errors: Errors; setting: Setting },
  { kind, fit, equations, absorbed }: Fitted,
): Estimates {
  const { dependence } = plan;
  const titles = structureNames(table);
  const [unit, time] = [
    dependence.kind === 'units' ? dependence.unit : [],
    'time' in dependence ? dependence.time : [],
  ];
  const isEffect = (place: number): boolean => {
    const input = model.inputs[kept[place].input];
    return (
      kept[place].category !== undefined &&
      input.kind === 'category' &&
      unit.length > 0 &&
      [...unit, ...time].includes(input.name)
    );
  };
  const places = [...kept.keys()];
  const net = equations.at(0)?.net;
  const termsOf = ({ coefficients, net: own }: Fitted['equations'][number]): Term[] => {
    const figures = ({ b, se, t, p }: TermTest): Pick<Term, 'b' | 'se' | 't' | 'p'> => ({ b, se, t, p });
    const terms = places.flatMap((place): Term[] => {
      const { title, category } = kept[place];
      const level = category && { of: category.variable, reference: category.reference };
      return isEffect(place)
        ? []
        : [{ key: keys[place], title, level, ...figures(own?.term(place) ?? coefficients[place]) }];
    });
    // Beside fixed effects, the constant is only that of whichever level comes first.
    return own || absorbed || kind === 'ordinal' || places.some(isEffect)
      ? terms
      : [...terms, { key: CONSTANT_KEY, title: message('regressions.constant'), ...figures(coefficients.at(-1)!) }];
  };
  const byUnit = net?.by === 'periods' ? { names: titles.unit, count: setting.units!.count } : undefined;
  const clusters =
    net || typeof errors !== 'object' ? byUnit : { names: titlesOf(table, setting.clusterNames), count: errors.count };
  return {
    // The trend is taken out by least squares, whatever the model.
    kind: net ? 'linear' : kind,
    equations: equations.map((own) => ({ outcome: own.outcome, contrast: own.contrast, terms: termsOf(own) })),
    fit: net ? { n: net.n, ...(equations.length === 1 && { r2: net.r2 }) } : fit,
    errors: clusters ? 'clustered' : net || errors === 'robust' ? 'robust' : 'classical',
    clusters,
    effects: [
      ...new Set([
        ...(absorbed ? [titleOf(absorbed)] : []),
        ...places.filter(isEffect).map((place) => kept[place].category!.variable),
        ...(net && net.by !== 'periods' && setting.units ? titles.unit : []),
        ...(net?.by === 'periods' ? titles.time : []),
      ]),
    ],
    net: net?.by,
    isChosen,
  };
}
