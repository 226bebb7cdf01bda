import { Spinner, Switch, Textarea } from '@fluentui/react-components';
import type { Text } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { Prefill } from '@shared/output/result';
import {
  faultyLine,
  parsePlan,
  printPlan,
  readAssumption,
  scenariosIn,
  scenarioTitle,
  usualScenario,
  type PlanLine,
} from '@shared/procedures/forecasting/scenarios/plan';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { usePreview } from './Preview';
import { applicableOptions, type Form } from './settings';
import './scenario-grid.css';

interface Props {
  name: string;
  label: string;
  help: string;
  form: Form;
}

const ROW_KEYS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
]);

function moveBetweenRows(event: KeyboardEvent<HTMLTableElement>, stageCount: number): void {
  const rows = ROW_KEYS.get(event.key);
  const cells = [...event.currentTarget.querySelectorAll('input')];
  if (rows) cells[cells.indexOf(event.target as HTMLInputElement) + rows * stageCount]?.select();
  if (rows) event.preventDefault();
}

function Grid({
  prefill,
  lines,
  label,
  onChange,
}: {
  prefill: Prefill;
  lines: PlanLine[];
  label: string;
  onChange: (lines: PlanLine[]) => void;
}): ReactNode {
  const t = useT();
  const { stages, drivers, last } = prefill;
  const isAbout = (line: PlanLine, { name, title }: { name: string; title: Text }): boolean =>
    [name, t.text(title)].includes(line.driver);
  const rows = scenariosIn(lines).flatMap((scenario) =>
    drivers.map((driver) => {
      const own = lines.find((line) => line.scenario === scenario && isAbout(line, driver))?.cells ?? [''];
      return { scenario, driver, cells: stages.map((_, stage) => own[Math.min(stage, own.length - 1)]) };
    }),
  );
  /** A pasted block fills the cells below and to the right. */
  const fill = (row: number, stage: number, block: string[][]): void =>
    onChange(
      rows
        .map(({ scenario, driver, cells }, place) => ({
          scenario,
          driver: driver.name,
          cells: cells.map((cell, own) => block[place - row]?.[own - stage]?.replace(/[,，、;；=＝\s]/g, '') ?? cell),
        }))
        .filter(({ scenario, cells }) => cells.some(Boolean) || !usualScenario(scenario)),
    );
  return (
    <div className="scenario-grid">
      <table aria-label={label} onKeyDown={(event) => moveBetweenRows(event, stages.length)}>
        <thead>
          <tr>
            {[t('scenarios.scenario'), t('scenarios.driver'), last, ...stages].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ scenario, driver, cells }, row) => (
            <tr key={`${scenario} ${driver.name}`} className={driver === drivers[0] ? 'first' : undefined}>
              {driver === drivers[0] && (
                <th scope="rowgroup" rowSpan={drivers.length}>
                  {t.text(scenarioTitle(scenario))}
                </th>
              )}
              <th scope="row">{t.text(driver.title)}</th>
              <td>{formatNumber(driver.last)}</td>
              {cells.map((cell, stage) => (
                <td key={stages[stage]}>
                  <input
                    value={cell}
                    placeholder={driver.usual[usualScenario(scenario) ?? 'base'][stage]}
                    aria-label={[t.text(scenarioTitle(scenario)), t.text(driver.title), stages[stage]].join(', ')}
                    aria-invalid={cell !== '' && !readAssumption(cell)}
                    onChange={({ target }) => fill(row, stage, [[target.value]])}
                    onPaste={(event) => {
                      const text = event.clipboardData.getData('text').trimEnd();
                      if (!/[\t\n]/.test(text)) return;
                      event.preventDefault();
                      fill(
                        row,
                        stage,
                        text.split('\n').map((line) => line.split('\t')),
                      );
                    }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A plan of scenarios as a grid, whose empty cells show what the drivers' own forecasts would put there. */
export function ScenarioGrid({ name, label, help, form }: Props): ReactNode {
  const t = useT();
  const { declaration, datasetId, given, settings } = form;
  const options = { ...applicableOptions(declaration, given, settings), [name]: '' };
  const { value, failure, busy } = usePreview({ procedure: declaration.id, datasetId, options });
  const text = settings[name] as string;
  const lines = faultyLine(text) === undefined ? parsePlan(text) : undefined;
  const [asText, setAsText] = useState(!lines);
  const set = (plan: string): void => form.change({ [name]: plan });
  return (
    <div className="wide scenario-plan" aria-busy={busy}>
      <div className="role-label">
        <strong>{label}</strong>
        <span className="muted small spacer">{asText ? help : t('scenarios.gridHelp')}</span>
        {busy && <Spinner size="extra-tiny" aria-label={t('job.working')} />}
        <Switch label={t('scenarios.asText')} checked={asText} disabled={!lines} onChange={() => setAsText(!asText)} />
      </div>
      {asText || !lines ? (
        <Textarea rows={14} aria-label={label} value={text} onChange={(_, typed) => set(typed.value)} />
      ) : value?.prefill ? (
        <Grid prefill={value.prefill} lines={lines} label={label} onChange={(changed) => set(printPlan(changed))} />
      ) : (
        <p className="muted" role="status">
          {failure && !busy && t.text(failure.detail)}
        </p>
      )}
    </div>
  );
}
