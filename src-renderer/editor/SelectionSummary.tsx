import type { SheetOutline } from '@shared/ipc/data-requests';
import type { Range } from '@shared/project/edits';
import { variableTitle } from '@shared/table/variable';
import { useEffect, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { compactNumber } from './cell-display';
import { selectedRange, useViewpoint } from './editor-state';
import type { SheetController } from './sheet-controller';

const SETTLE_MS = 80;

interface Props {
  sheet: SheetController;
  outline: SheetOutline;
  revision: number;
}

/** The active variable and, as in Excel's status bar, the figures of the selected cells. */
export function SelectionSummary({ sheet, outline, revision }: Props): ReactNode {
  const t = useT();
  const anchor = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.anchor);
  const reach = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.reach);
  const [range, setRange] = useState<Range>(sheet.range);
  useEffect(() => {
    const timer = setTimeout(() => setRange(selectedRange({ anchor, reach })), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [anchor, reach]);
  const { value: summary } = useRequest('dataset.summary', { view: sheet.view, range }, revision);

  const variable = outline.variables.at(anchor.column);
  const several = summary && summary.filled > 1;
  const figures =
    several && summary.numbers > 0
      ? { sum: summary.sum, mean: summary.sum / summary.numbers, min: summary.min, max: summary.max }
      : {};
  return (
    <div className="selection-summary">
      <span className="ellipsis spacer">
        {variable ? variableTitle(variable) : t('data.newColumn.help')}
        {variable?.formula && ` = ${variable.formula}`}
      </span>
      {several && <span>{t('summary.count', { value: summary.filled })}</span>}
      {Object.entries<number>(figures as Record<string, number>).map(([name, value]) => (
        <span key={name}>{t(`summary.${name as keyof typeof figures}`, { value: compactNumber(value) })}</span>
      ))}
    </div>
  );
}
