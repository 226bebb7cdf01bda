import type { MessageKey } from '@shared/locales/catalogue';
import { message } from '@shared/locales/text';
import { toNumber } from '@shared/procedures/option-text';
import { checkNumber } from '@shared/procedures/resolve-options';
import type { VariablePatch } from '@shared/project/edits';
import { COLUMN_TYPES, LEVELS, ROLES, type Variable } from '@shared/table/variable';
import type { ColDef, ValueSetterParams } from 'ag-grid-community';
import type { ReactNode } from 'react';
import type { Translator } from '../app/language';
import { VariableIcon } from '../controls/VariableIcon';
import { missingText, valueLabelsText } from './codes-text';

export type VariableRow = Variable & { index: number };

export interface TypingContext {
  onType: (typed: ValueSetterParams<VariableRow>) => void;
}

const DECIMALS = { min: 0, max: 15, integer: true };

/** The properties that are picked from a list. */
export const CHOICES = {
  type: COLUMN_TYPES.map((value) => ({ value, label: `type.${value}` as const })),
  level: LEVELS.map((value) => ({ value, label: `level.${value}` as const })),
  role: ROLES.map((value) => ({ value, label: `variable.role.${value}` as const })),
};

/** What typing `text` into a property's cell asks for. */
export function patchFor(property: string, text: string): VariablePatch {
  if (property !== 'decimals') return { [property]: text };
  if (text.trim() === '') return { decimals: undefined };
  return { decimals: checkNumber(toNumber(text), DECIMALS, message('variable.decimals')) };
}

function Name({ data }: { data: VariableRow }): ReactNode {
  return (
    <span className="row">
      <VariableIcon variable={data} />
      <span className="ellipsis">{data.name}</span>
    </span>
  );
}

export function variableColumns(t: Translator): ColDef<VariableRow>[] {
  const typed = (field: 'name' | 'label' | 'unit' | 'decimals', size: ColDef<VariableRow>): ColDef<VariableRow> => ({
    field,
    headerName: t(`variable.${field}`),
    editable: true,
    cellDataType: false,
    // The grid's own events come a moment later, by when a change of tab may have done away with it.
    valueSetter: (params) => {
      if (String(params.newValue ?? '') !== String(params.oldValue ?? ''))
        (params.context as TypingContext).onType(params);
      return false;
    },
    ...size,
  });
  const picked = (field: keyof typeof CHOICES): ColDef<VariableRow> => ({
    field,
    headerName: t(`variable.${field}`),
    width: 92,
    refData: Object.fromEntries(CHOICES[field].map(({ value, label }) => [value, t(label)])),
    cellClass: 'opens-list',
  });
  const summarised = (colId: string, label: MessageKey, text: (variable: Variable) => string): ColDef<VariableRow> => ({
    colId,
    headerName: t(label),
    flex: 1,
    minWidth: 100,
    valueGetter: ({ data }) => data && text(data).replaceAll('\n', '; '),
    cellClass: 'opens-dialog',
  });
  return [
    typed('name', { flex: 1.5, minWidth: 140, cellRenderer: Name }),
    typed('label', { flex: 1.5, minWidth: 120 }),
    typed('unit', { width: 80 }),
    picked('type'),
    picked('level'),
    picked('role'),
    typed('decimals', { width: 80 }),
    summarised('valueLabels', 'variable.valueLabels', valueLabelsText),
    summarised('missing', 'variable.missing', missingText),
  ];
}
