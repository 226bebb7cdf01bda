import { Checkbox, Input, Radio, RadioGroup, Select } from '@fluentui/react-components';
import { COMPARISONS, type Filter } from '@shared/project/edits';
import { compareText } from '@shared/table/row-order';
import { isMissingCode } from '@shared/table/rows';
import type { CellValue } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { FormDialog } from '../controls/FormDialog';
import { displayText } from './cell-display';
import type { ColumnDialogProps } from './RenameDialog';

type Condition = Omit<Extract<Filter, { text: string }>, 'column'>;

function byValue(a: CellValue, b: CellValue): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return typeof a === 'number' && typeof b === 'number' ? a - b : compareText(String(a), String(b));
}

export function FilterDialog({ sheet, column, variable, onClose }: ColumnDialogProps): ReactNode {
  const t = useT();
  const present = sheet.viewpoint.filters.find((filter) => filter.column === variable.name);
  const { value: distinct } = useRequest('dataset.distinct', { view: sheet.view, column });
  const [wantsList, setWantsList] = useState(present ? 'values' in present : isCategorical(variable));
  const [ticked, setTicked] = useState(present && 'values' in present ? present.values : undefined);
  const [condition, setCondition] = useState<Condition>(
    present && 'text' in present ? present : { comparison: variable.type === 'text' ? 'contains' : '>=', text: '' },
  );
  if (distinct === undefined) return null;

  const lateness = (value: CellValue): number => Number(value === null || isMissingCode(variable, value));
  const entries =
    distinct?.toSorted((a, b) => lateness(a.value) - lateness(b.value) || byValue(a.value, b.value)) ?? [];
  const all = entries.map(({ value }) => value);
  const values = new Set(ticked ?? all);
  const allTicked = all.every((value) => values.has(value));
  const byList = wantsList && distinct !== null;

  async function apply(): Promise<void> {
    const others = sheet.viewpoint.filters.filter((filter) => filter !== present);
    const hidesNothing = byList ? allTicked : condition.text === '' && !['=', '<>'].includes(condition.comparison);
    const filters = hidesNothing
      ? others
      : [...others, { ...(byList ? { values: [...values] } : condition), column: variable.name }];
    // Tried first, so that a value of the wrong type is reported here.
    await request('dataset.outline', { ...sheet.view, filters });
    sheet.setFilters(filters);
  }

  return (
    <FormDialog title={t('filter.title', { name: variable.name })} onSubmit={apply} onClose={onClose}>
      <RadioGroup
        layout="horizontal"
        aria-label={t('grid.filter')}
        value={String(byList)}
        onChange={(_, { value }) => setWantsList(value === 'true')}
      >
        <Radio value="true" label={t('filter.byValues')} disabled={distinct === null} />
        <Radio value="false" label={t('filter.byCondition')} />
      </RadioGroup>
      {byList ? (
        <div className="filter-values">
          <Checkbox
            label={t('menu.selectAll')}
            checked={allTicked || (values.size > 0 && 'mixed')}
            onChange={() => setTicked(allTicked ? [] : all)}
          />
          {entries.map(({ value, count }, index) => (
            <Checkbox
              key={index}
              label={`${value === null ? t('filter.empty') : displayText(variable, value)} (${count})`}
              checked={values.has(value)}
              onChange={() => setTicked(all.filter((other) => values.has(other) !== (other === value)))}
            />
          ))}
        </div>
      ) : (
        <div className="row">
          <Select
            aria-label={t('filter.byCondition')}
            value={condition.comparison}
            onChange={(_, { value }) => setCondition({ ...condition, comparison: value as Condition['comparison'] })}
          >
            {COMPARISONS.map((comparison) => (
              <option key={comparison} value={comparison}>
                {t(`filter.${comparison}`)}
              </option>
            ))}
          </Select>
          <Input
            autoFocus
            className="spacer"
            aria-label={t('heading.value')}
            value={condition.text}
            onChange={(_, { value }) => setCondition({ ...condition, text: value })}
          />
        </div>
      )}
    </FormDialog>
  );
}
