import { Select } from '@fluentui/react-components';
import { attempt } from '@shared/errors';
import type { Source } from '@shared/import/options';
import type { ListedTable } from '@shared/import/preview';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { cancelJob } from '../app/jobs';
import { useT } from '../app/language';
import type { Choosing } from './use-preview';

/** Asked for once the preview is on screen, which so never waits for the other sheets. */
function useTables(sources: Source[], isWanted: boolean, { encoding, delimiter }: Choosing['options']): ListedTable[] {
  const [tables, setTables] = useState<ListedTable[]>([]);
  useEffect(() => {
    if (!isWanted) return undefined;
    let jobId: string | undefined = crypto.randomUUID();
    const asked = request('import.tables', { jobId, sources, options: { encoding, delimiter } });
    // A sheet that cannot be read says why when its tab is opened.
    void attempt(() => asked).then((result) => {
      if (jobId) setTables('value' in result ? result.value : []);
      jobId = undefined;
    });
    return () => {
      if (jobId) cancelJob(jobId);
      jobId = undefined;
    };
  }, [sources, isWanted, encoding, delimiter]);
  return tables;
}

/** Every table in the file, by title and size. */
export function TableList({ sources, preview, options, choose }: Choosing & { sources: Source[] }): ReactNode {
  const t = useT();
  const { sheets, tableCount, parts } = preview;
  const tables = useTables(sources, preview.sheet !== undefined && (sheets.length > 1 || tableCount > 1), options);
  if (tables.length < 2 || options.stack) return null;
  const shown = tables.findIndex(
    ({ sheet, number }) => sheet === parts[0].sheet && number === (options.sheetTable ?? 1),
  );
  const pick = ({ sheet, number }: ListedTable): void =>
    choose({
      sheet: sheet || undefined,
      sheetTable: number > 1 ? number : undefined,
      headerRows: undefined,
      dataRows: undefined,
    });
  return (
    <div className="import-tables row">
      <span className="muted small">{t('importing.tables', { count: tables.length })}</span>
      <Select
        size="small"
        aria-label={t('importing.table')}
        value={shown}
        onChange={(_, { value }) => pick(tables[Number(value)])}
      >
        {shown < 0 && <option value={-1} hidden />}
        {tables.map(({ sheet, title, rows, columns, partial }, index) => (
          <option key={index} value={index}>
            {t('importing.table.entry', {
              title: [sheets.length > 1 && sheet, title].filter(Boolean).join(' · '),
              rows: `${rows}${partial ? '+' : ''}`,
              columns,
            })}
          </option>
        ))}
      </Select>
    </div>
  );
}
