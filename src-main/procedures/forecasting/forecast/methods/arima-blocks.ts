import { armaCount, standardErrorsOf, type Arima } from '@main/core/series/arima/model';
import { ljungBox } from '@main/core/series/autocorrelation';
import { normalTwoSided } from '@main/core/statistics/distributions';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { figureText, termText } from '../../../common/equation-text';
import { keyedTable, labelled, measuresOf, pText } from '../../../common/tables';
import type { Item } from '../item';
import type { ArimaDetails } from './arima';

const MOST_RIVALS = 9;
const DIGITS = 5;

const differenceCount = ({ order, seasonal }: Arima): number => order[1] + seasonal[1];
const constantKind = (model: Arima): 'mean' | 'drift' | 'constant' =>
  (['mean', 'drift'] as const).at(differenceCount(model)) ?? 'constant';

export function arimaName(model: Arima): Text {
  const { order, seasonal, period, hasConstant } = model;
  const name = `ARIMA(${order.join(',')})${seasonal.some(Boolean) ? `(${seasonal.join(',')})[${period}]` : ''}`;
  return hasConstant ? message(`arima.with.${constantKind(model)}`, { name }) : name;
}

type Term = { key: string; title: Text } & Record<'b' | 'se' | 'z' | 'p', number>;

function termsOf({ model, data }: ArimaDetails, { drivers }: Item): Term[] {
  const { order, seasonal, period, hasConstant, coefficients } = model;
  const lagged = (name: string, count: number): Pick<Term, 'key' | 'title'>[] =>
    Array.from({ length: count }, (_, i) => ({ key: `${name.toLowerCase()}${i + 1}`, title: `${name}(${i + 1})` }));
  const kind = constantKind(model);
  const names = [
    ...lagged('AR', order[0]),
    ...lagged('MA', order[2]),
    ...lagged('SAR', seasonal[0]),
    ...lagged('SMA', seasonal[2]),
    ...(hasConstant ? [{ key: kind === 'drift' ? kind : 'constant', title: message(`arima.${kind}`) }] : []),
    ...drivers.map(({ name, title }) => ({ key: name, title })),
  ];
  const errors = standardErrorsOf(model, data);
  return names.map((name, i) => {
    // A seasonal difference holds a whole cycle's drift.
    const unit = hasConstant && i === armaCount(model) && kind === 'drift' && seasonal[1] === 1 ? period : 1;
    const z = coefficients[i] / errors[i];
    return { ...name, b: coefficients[i] / unit, se: errors[i] / unit, z, p: normalTwoSided(z) };
  });
}

/** Ten lags or two cycles, within a fifth of the values, but always enough to leave three degrees of freedom. */
function residualTest({ model, residuals }: ArimaDetails): ReturnType<typeof ljungBox> | undefined {
  const spent = armaCount(model);
  const lags = Math.max(
    spent + 3,
    Math.min(model.period > 1 ? 2 * model.period : 10, Math.round(residuals.length / 5)),
  );
  const test = lags < residuals.length ? ljungBox(residuals, lags, spent) : undefined;
  return Number.isFinite(test?.p) ? test : undefined;
}

function equationLines(model: Arima, { drivers }: Item): string[] {
  const { order, seasonal, period, hasConstant } = model;
  const left = [...model.coefficients];
  const power = (exponent: number): string => (exponent > 1 ? `^${exponent}` : '');
  const factor = (count: number, sign: number, spacing: number): string => {
    const terms = left
      .splice(0, count)
      .map((value, i) => ` ${termText(sign * value, DIGITS)}B${power((i + 1) * spacing)}`);
    return count > 0 ? `(1${terms.join('')})` : '';
  };
  const [ar, ma] = [factor(order[0], -1, 1), factor(order[2], 1, 1)];
  const [seasonalAr, seasonalMa] = [factor(seasonal[0], -1, period), factor(seasonal[2], 1, period)];
  const differenced = (count: number, lag: number): string => (count > 0 ? `(1 − B${power(lag)})${power(count)}` : '');
  const constant = hasConstant ? ` ${termText(-left.shift()!, DIGITS)}` : '';
  const effects = drivers.map(({ title }, i) => `${figureText(left[i], DIGITS)} × ${title}`);
  return [
    ...(drivers.length > 0 ? [`y(t) = ${[...effects, 'u(t)'].join(' + ').replaceAll('+ −', '− ')}`] : []),
    `w(t) = ${differenced(order[1], 1)}${differenced(seasonal[1], period)}${drivers.length > 0 ? 'u' : 'y'}(t)${constant}`,
    `${ar}${seasonalAr}w(t) = ${ma}${seasonalMa}ε(t)`,
  ];
}

export function arimaBlocks(details: ArimaDetails, item: Item): Block[] {
  const { model, rivals } = details;
  const { name, suffix } = item;
  const terms = termsOf(details, item);
  const test = residualTest(details);
  const criteria = { logLikelihood: 'logLikelihood', aic: 'aic', aicc: labelled('AICc'), bic: 'bic' } as const;
  const named = (own: Arima): Arima & { name: Text } => ({ ...own, name: arimaName(own) });
  const coefficients = keyedTable(
    `arima${suffix}`,
    message('arima.coefficients', { name }),
    { title: message('forecast.term'), b: message('forecast.coefficient'), se: 'se', z: 'z', p: 'p' },
    terms,
    {
      notes: [
        message('arima.signs', { model: arimaName(model) }),
        ...sentenceIf(
          terms.some(({ se }) => Number.isNaN(se)),
          'arima.noErrors',
        ),
      ],
    },
  );
  const searched = keyedTable(
    `arima-search${suffix}`,
    message('arima.searched', { name }),
    { name: message('forecast.model'), ...criteria },
    [model, ...rivals.slice(0, MOST_RIVALS)].map(named),
    { folded: true },
  );
  return [
    ...(terms.length > 0 ? [coefficients] : []),
    keyedTable(
      `arima-fit${suffix}`,
      message('arima.fit', { name }),
      {
        name: message('forecast.model'),
        used: 'n',
        adjustedVariance: labelled('σ²'),
        ...criteria,
        q: test !== undefined && message('arima.ljungBox', { lags: test.lags }),
        df: test !== undefined && 'df',
        p: test !== undefined && 'p',
      },
      [{ ...named(model), q: NaN, df: NaN, p: NaN, ...test }],
      { notes: [message('arima.fitNote')] },
    ),
    {
      type: 'equation',
      id: `arima-equation${suffix}`,
      title: message('arima.equation', { name }),
      lines: equationLines(model, item),
    },
    ...(rivals.length > 0 ? [searched] : []),
  ];
}

export function arimaReading(details: ArimaDetails): Message[] {
  const test = residualTest(details);
  if (!test) return [];
  const values = { model: arimaName(details.model), q: test.q, df: test.df, p: pText(test.p) };
  return [message(test.p < 0.05 ? 'arima.reading.correlated' : 'arima.reading.white', values)];
}

export function arimaMeasures(details: ArimaDetails, item: Item): Record<string, number> {
  const { order, seasonal, variance, adjustedVariance, logLikelihood, aic, aicc, bic } = details.model;
  const terms = termsOf(details, item);
  const test = residualTest(details);
  return {
    ...measuresOf(terms.map((term) => [term.key, term])),
    ...Object.fromEntries(
      ['p', 'd', 'q', 'seasonalP', 'seasonalD', 'seasonalQ'].map((key, i) => [key, [...order, ...seasonal][i]]),
    ),
    sigma2: variance,
    sigma2Adjusted: adjustedVariance,
    logLikelihood,
    aic,
    aicc,
    bic,
    ...(test && { ljungBoxQ: test.q, ljungBoxP: test.p }),
  };
}
