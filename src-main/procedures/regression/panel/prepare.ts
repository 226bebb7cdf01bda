// Logarithms and winsorising come before terms, so that a square or a product is that of the variables in the model.
import { checkMagnitude } from '@main/modelling/magnitude';
import { sortedPresent } from '@main/core/statistics/summary';
import { pick } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { formulaInputs } from '@shared/formula/live';
import { sentenceIf } from '@shared/locales/text';
import type { panel } from '@shared/procedures/regression/panel/declaration';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { withoutMissingCodes } from '@shared/table/rows';
import type { NumericColumn } from '@shared/table/table';
import { isCategorical, titleOf } from '@shared/table/variable';
import { columnsNamed } from '../../common/variables';
import type { Preparation } from '../../procedure';

/** Stata's percentile: a value of the sample, or the mean of two where the share falls between them. */
function percentile(sorted: Float64Array, percent: number): number {
  const place = (sorted.length * percent) / 100;
  const whole = Math.round(place);
  return Math.abs(place - whole) < 1e-9 && whole > 0 && whole < sorted.length
    ? (sorted[whole - 1] + sorted[whole]) / 2
    : sorted[Math.min(sorted.length - 1, Math.floor(place))];
}

export const prepare: Preparation<typeof panel> = (table, options, rows) => {
  const { target, inputs, terms, by, time, logs, winsorise } = options;
  const names = [...new Set([...target, ...inputs, ...terms.flatMap(formulaInputs)])];
  const measured = columnsNamed(table, names).filter(
    (column) => column.type === 'number' && !isCategorical(column) && ![...by, ...time].includes(column.name),
  );
  const stray = logs.find((name) => !measured.some((column) => column.name === name));
  if (stray !== undefined) throw new UserError('panel.strayLog', { name: stray });
  const [logged, shifted, trimmed]: string[][] = [[], [], []];

  function prepared(given: NumericColumn): NumericColumn {
    const column = withoutMissingCodes(given) as NumericColumn;
    checkMagnitude(column);
    let { values, label, unit } = column;
    const title = titleOf(column);
    if (logs.includes(column.name)) {
      const [least] = sortedPresent(pick(values, rows));
      if (least < 0) throw new UserError('panel.negativeLog', { name: column.name });
      values = values.map(least === 0 ? Math.log1p : Math.log).map((value) => (Number.isFinite(value) ? value : NaN));
      [label, unit] = [least === 0 ? `ln(1 + ${title})` : `ln(${title})`, ''];
      (least === 0 ? shifted : logged).push(title);
    }
    const sorted = winsorise > 0 ? sortedPresent(pick(values, rows)) : new Float64Array();
    // An indicator has no tails, and a rare one would be wiped out.
    if (new Set(sorted).size > 2) {
      const [low, high] = [winsorise, 100 - winsorise].map((percent) => percentile(sorted, percent));
      values = values.map((value) => Math.min(high, Math.max(low, value)));
      trimmed.push(label || title);
    }
    return { ...column, values, label, unit, missingCodes: undefined, missingRange: undefined };
  }

  const changed = (measured as NumericColumn[]).filter(({ name }) => winsorise > 0 || logs.includes(name));
  const byName = new Map(changed.map((column) => [column.name, prepared(column)]));
  const zeros = sentenceIf(shifted.length > 0, 'panel.methods.shifted', { names: shifted });
  return {
    table: {
      ...table,
      columns: table.columns.map((column) => byName.get(column.name) ?? column),
      // Lags must stay within the units that the model has effects for.
      structure: { ...(table.structure ?? NO_STRUCTURE), unit: by },
    },
    methods: [
      ...sentenceIf(logged.length > 0, 'panel.methods.logged', { names: logged }),
      ...zeros,
      ...sentenceIf(trimmed.length > 0, 'panel.methods.winsorised', {
        names: trimmed,
        low: String(winsorise),
        high: String(100 - winsorise),
      }),
    ],
    warnings: sentenceIf(shifted.length > 0, 'panel.zeros', { names: shifted }),
  };
};
