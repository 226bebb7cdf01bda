import { Checkbox } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import type { Choosing } from './use-preview';

/** A workbook's sheets. A tab opens its sheet or, while stacking, adds or removes it. */
export function SheetTabs({ preview: { sheets, parts }, options: { stack }, choose }: Choosing): ReactNode {
  const t = useT();
  if (sheets.length < 2) return null;
  const used = stack === 'all' ? sheets : (stack ?? [parts[0].sheet]);
  const pick = (sheet: string): void => {
    if (!stack) return choose({ sheet, sheetTable: undefined, headerRows: undefined, dataRows: undefined });
    const next = sheets.filter((other) => used.includes(other) !== (other === sheet));
    if (next.length > 0) choose({ stack: next.length === sheets.length ? 'all' : next });
  };
  return (
    <div className="import-sheets">
      <div role="group" aria-label={t('importing.sheets')}>
        {sheets.map((sheet) => (
          <button key={sheet} aria-pressed={used.includes(sheet)} onClick={() => pick(sheet)}>
            {sheet}
          </button>
        ))}
      </div>
      <Checkbox
        label={t('importing.stackSheets')}
        checked={Boolean(stack)}
        onChange={(_, { checked }) => choose({ stack: checked ? 'all' : undefined })}
      />
    </div>
  );
}
