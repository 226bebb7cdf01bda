import { message, sentenceIf, type Message } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import { BLOCKS, type blockwise } from '@shared/procedures/regression/blockwise/declaration';
import { measuresOf } from '../../common/tables';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { gainsOf, presentEquations } from '../equation-tables';
import { equationSample, fitEquations, oneColumn, type FittedEquation } from '../equations';
import { testText } from '../net-report';

/** The signs of the significant coefficients from this place on. */
function signSentences({ terms, coefficients }: FittedEquation, from: number): Message[] {
  return (['positive', 'negative'] as const).flatMap((side) => {
    const names = terms.filter(
      (_, place) =>
        place >= from && coefficients[place].p < 0.05 && coefficients[place].b > 0 === (side === 'positive'),
    );
    return sentenceIf(names.length > 0, `blockwise.${side}`, { names: names.map(({ term }) => term.title) });
  });
}

export const run: Procedure<typeof blockwise> = (table, options) => {
  const blocks = BLOCKS.map((name) => options[name]).filter(({ length }) => length > 0);
  const sample = equationSample(table, [...options.target, ...blocks.flat()], options);
  const outcome = oneColumn(sample, options.target);
  const columns = blocks.map(sample.columns);
  const fitted = fitEquations(
    sample,
    blocks.map((_, at) => ({ outcome, terms: columns.slice(0, at + 1).flat() })),
    options.errors,
  );
  const { fits } = fitted;
  const gains = gainsOf(fits);
  const name = outcome.term.title;
  const shown = presentEquations(sample, fitted, options, message('blockwise.title', { name }), gains);
  const steps = blocks.map((names, at) => ({ number: at + 1, names: titlesOf(table, names) }));
  const last = fits.at(-1)!;
  return {
    blocks: [shown.table, ...shown.details],
    estimates: shown.estimates,
    measures: {
      ...measuresOf([
        ...gains.map((gain, at): [string, object] => [
          `block${at + 1}`,
          { ...gain, r2: fits[at].r2, r2Change: gain.r2 },
        ]),
        ...last.terms.map(({ term }, place): [string, object] => [term.key, last.coefficients[place]]),
      ]),
      n: sample.n,
      r2: last.r2,
    },
    warnings: sample.warnings,
    methods: [...steps.map((step) => message('blockwise.entered', step)), ...shown.methods],
    reading: gains.flatMap((gain, at) => {
      if (Number.isNaN(gain.p)) return [message('inference.untested', steps[at])];
      const values = { ...steps[at], name, gain: formatNumber(gain.r2, 'number', 3), test: testText(gain) };
      const key = `blockwise.${at ? 'adds' : 'explains'}${gain.p < 0.05 ? '' : 'Nothing'}` as const;
      return [message(key, values), ...(gain.p < 0.05 ? signSentences(fits[at], fits[at - 1]?.terms.length ?? 0) : [])];
    }),
  };
};
