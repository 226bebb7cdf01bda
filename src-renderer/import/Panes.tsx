import { Select } from '@fluentui/react-components';
import type { Source } from '@shared/import/options';
import { CELL_ROLES } from '@shared/import/preview';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { ResultSample } from './ResultSample';
import { SheetTabs } from './SheetTabs';
import { SourceSheet } from './SourceSheet';
import { TableList } from './TableList';
import type { Choosing } from './use-preview';

interface Props extends Choosing {
  sources: Source[];
  part: number;
  busy: boolean;
  onShowPart: (part: number) => void;
}

/** The file beside what it will become. */
export function Panes({ sources, part, busy, onShowPart, ...choosing }: Props): ReactNode {
  const t = useT();
  const { sheet, parts, partial, rowCount: rows, columnCount: columns, findings, numbersLeftOut } = choosing.preview;
  return (
    <div className="import-panes" aria-busy={busy}>
      {sheet && (
        <section>
          <header>
            <h2>{t('importing.source')}</h2>
            {parts.length > 1 && (
              <Select
                size="small"
                aria-label={t('importing.shownPart')}
                value={part}
                onChange={(_, { value }) => onShowPart(Number(value))}
              >
                {parts.map(({ label }, index) => (
                  <option key={index} value={index}>
                    {label}
                  </option>
                ))}
              </Select>
            )}
            <ul className="import-legend">
              {CELL_ROLES.filter((role) => role !== 'leftOut' || numbersLeftOut > 0).map((role) => (
                <li key={role} data-role={role}>
                  {t(`importing.role.${role}`, { count: numbersLeftOut })}
                </li>
              ))}
            </ul>
          </header>
          <TableList sources={sources} {...choosing} />
          <SourceSheet sheet={sheet} {...choosing} />
          <SheetTabs {...choosing} />
        </section>
      )}
      <section>
        <header>
          <h2>{t('importing.result')}</h2>
          <span className="muted small ellipsis" role="status">
            {partial ? t('importing.partial', { rows }) : t('data.size', { rows, columns })}
            {findings.totalRows.length > 0 && !partial && ` · ${t('importing.totals')}`}
          </span>
        </header>
        <ResultSample {...choosing} />
        {!sheet && <SheetTabs {...choosing} />}
      </section>
    </div>
  );
}
