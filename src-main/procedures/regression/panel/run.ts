import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { panel } from '@shared/procedures/regression/panel/declaration';
import type { Table } from '@shared/table/table';
import { measuresOf, titleOf } from '../../common/tables';
import { columnsNamed, groupsOf, titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { modelsTable } from '../../tables/regressions/run';
import { coefficientTable, estimatesOf, summaryTable, testTable, type Fitted } from './blocks';
import { diagnose, estimate } from './estimate';
import { sampleOf, variablesOf, type Options, type Variables } from './sample';
import { panelMethods, panelReading, panelWarnings } from './write-up';

export { prepare } from './prepare';

const MOST_SUBGROUPS = 12;

/** A subgroup that is too small to fit is passed over, and named. */
function subgroupFits(
  table: Table,
  variables: Variables,
  options: Options,
): { fits: Fitted[]; methods: Message[]; warnings: Message[] } {
  const [column] = columnsNamed(table, options.group);
  if (!column) return { fits: [], methods: [], warnings: [] };
  const { labels, values } = groupsOf(column, MOST_SUBGROUPS);
  const unfitted: string[] = [];
  const fits = labels.flatMap((group, code) => {
    const rows = variables.rows.filter((row) => values[row] === code);
    try {
      return rows.length > 0 ? [{ ...estimate(sampleOf(variables, rows, options), options), group }] : [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unfitted.push(group);
      return [];
    }
  });
  const warnings = sentenceIf(unfitted.length > 0, 'panel.unfitted', { names: unfitted });
  return { fits, methods: [message('panel.methods.groups', { name: titleOf(column) }), ...warnings], warnings };
}

export const run: Procedure<typeof panel> = (table, options, context) => {
  const started = performance.now();
  const variables = variablesOf(table, options);
  const { rows, target } = variables;
  const whole: Fitted = estimate(sampleOf(variables, rows, options), options);
  const diagnosis = diagnose(whole, options);
  const groups = subgroupFits(table, variables, options);
  const fitMs = performance.now() - started;
  const fits = [whole, ...groups.fits];
  const estimates = estimatesOf(fits, variables, options);
  const title = message(fits.length > 1 ? 'panel.titleByGroup' : 'panel.title', {
    model: message(`panel.model.${options.effects}`),
    target: titleOf(target),
  });
  const leftOut = sentenceIf(rows.length < table.rowCount, 'stat.rowsLeftOut', { count: table.rowCount - rows.length });
  const { sample, coefficients, constant, figures, joint } = whole;
  const { units, periods, hausman, mundlak } = diagnosis;
  const tests = {
    fUnits: units?.f,
    fUnitsP: units?.p,
    fPeriods: periods?.f,
    fPeriodsP: periods?.p,
    hausman: hausman?.chiSquare,
    hausmanP: hausman?.p,
    mundlak: mundlak?.f,
    mundlakP: mundlak?.p,
  };
  const counts = { n: rows.length, units: sample.units.count, periods: sample.periods.count, f: joint.f, p: joint.p };
  return {
    blocks: [modelsTable(estimates, title), coefficientTable(fits), summaryTable(fits), ...testTable(diagnosis)],
    estimates,
    fitMs,
    measures: {
      ...measuresOf([
        ...sample.terms.map(({ key }, place): [string, object] => [key, coefficients[place]]),
        ['constant', constant],
      ]),
      ...Object.fromEntries(
        Object.entries({ ...counts, ...figures, ...tests }).filter(
          (entry): entry is [string, number] => entry[1] !== undefined,
        ),
      ),
    },
    methods: [...panelMethods(fits, variables, diagnosis, options, leftOut), ...groups.methods],
    reading: panelReading(fits, variables, diagnosis, options, titlesOf(table, context.jointInputs ?? [])),
    warnings: [...leftOut, ...panelWarnings(fits, diagnosis, options), ...groups.warnings],
    next: [{ about: message('panel.next'), procedure: 'regressions', options: {} }],
  };
};
