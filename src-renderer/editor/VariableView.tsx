import { Button } from '@fluentui/react-components';
import { AddRegular, DeleteRegular, EditRegular } from '@fluentui/react-icons';
import type { Edit, VariablePatch } from '@shared/project/edits';
import type { Item } from '@shared/project/items';
import type { CellClickedEvent, ValueSetterParams, RowSelectionOptions } from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { dismissErrors, reportError } from '../app/notices';
import { useRequest } from '../app/use-request';
import { ActionMenu, ContextMenu, type MenuAction, type Point } from '../controls/ActionMenu';
import { Banner } from '../controls/Banner';
import { IconButton } from '../controls/IconButton';
import { storing, useCommitOnDemand } from '../controls/typing';
import { renameInFilters } from './editor-state';
import { COLUMN_DEFAULTS, gridTheme } from './grid-theme';
import { PropertyDialog, TYPED_PROPERTIES, type TypedProperty } from './PropertyDialog';
import { CHOICES, patchFor, variableColumns, type TypingContext, type VariableRow } from './variable-columns';

type Choice = keyof typeof CHOICES;

const SELECTION: RowSelectionOptions = { mode: 'multiRow' };
const SELECTION_COLUMN = { width: 36 };

export default function VariableView({ item }: { item: Item }): ReactNode {
  const t = useT();
  const view = { datasetId: item.id, filters: [] };
  const { value: outline, failure } = useRequest('dataset.outline', view, item.revision);
  const [ticked, setTicked] = useState<number[]>([]);
  const [dialog, setDialog] = useState<{ property: TypedProperty; columns: number[] }>();
  const [list, setList] = useState<{ property: Choice; columns: number[]; at: Point }>();
  const columnDefs = useMemo(() => variableColumns(t), [t]);
  const rows = useMemo(() => outline?.variables.map((variable, index) => ({ ...variable, index })), [outline]);
  const grid = useRef<AgGridReact<VariableRow>>(null);
  useCommitOnDemand(() => grid.current?.api?.stopEditing());
  if (failure) return <Banner intent="error" text={failure.detail} />;
  if (!rows) return null;

  const edit = (change: Edit): Promise<void> => request('dataset.edit', { view, edit: change }).then(dismissErrors);
  const change = (columns: number[], patch: VariablePatch): Promise<void> =>
    edit({ kind: 'changeVariables', columns, patch });
  /** An edit to one of the ticked variables goes to all of them, except for names and labels. */
  const affected = ({ index }: VariableRow, property: string): number[] =>
    ticked.includes(index) && property !== 'name' && property !== 'label' ? ticked : [index];

  async function onEdit({ data, column, newValue }: ValueSetterParams<VariableRow>): Promise<void> {
    await change(affected(data, column.getId()), patchFor(column.getId(), String(newValue ?? '')));
    if (column.getId() === 'name') renameInFilters(item.id, data.name, String(newValue));
  }

  /** Properties that are not typed in place open a list or a dialog. */
  function openCell({ data, column, event }: Pick<CellClickedEvent<VariableRow>, 'data' | 'column' | 'event'>): void {
    const property = column.getId();
    const cell = (event?.target as Element | undefined)?.closest('.ag-cell')?.getBoundingClientRect();
    if (!data || !cell) return;
    const columns = affected(data, property);
    if (property === 'valueLabels' || property === 'missing') setDialog({ property, columns });
    if (property in CHOICES) setList({ property: property as Choice, columns, at: { x: cell.left, y: cell.bottom } });
  }

  const choiceActions = (property: Choice, columns = ticked): MenuAction[] =>
    CHOICES[property].map(({ value, label }) => ({
      label: list ? t(label) : t('variables.set', { property: t(`variable.${property}`), value: t(label) }),
      run: () => void change(columns, { [property]: value }),
    }));
  const typedActions = TYPED_PROPERTIES.map((property) => ({
    label: `${t(`variable.${property}`)}…`,
    run: () => setDialog({ property, columns: ticked }),
  }));

  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        <span className="muted small ellipsis spacer">
          {ticked.length > 0 ? t('variables.ticked', { count: ticked.length }) : t('variables.hint')}
        </span>
        {ticked.length > 0 && (
          <>
            <ActionMenu
              label={t('variables.change')}
              icon={<EditRegular />}
              groups={[choiceActions('type'), choiceActions('level'), choiceActions('role'), typedActions]}
            />
            <IconButton
              label={t('action.deleteColumns')}
              icon={<DeleteRegular />}
              onClick={() => void edit({ kind: 'deleteColumns', columns: ticked })}
            />
          </>
        )}
        <Button
          appearance="subtle"
          icon={<AddRegular />}
          onClick={() => void edit({ kind: 'insertColumns', at: rows.length, count: 1 })}
        >
          {t('variables.add')}
        </Button>
      </div>
      <div className="variable-grid">
        <AgGridReact<VariableRow>
          // Rows are known by position, so ticks must not outlive a change in their number.
          key={rows.length}
          ref={grid}
          context={{ onType: (typed) => void storing(onEdit(typed)).catch(reportError) } satisfies TypingContext}
          theme={gridTheme}
          rowData={rows}
          getRowId={({ data }) => String(data.index)}
          columnDefs={columnDefs}
          defaultColDef={COLUMN_DEFAULTS}
          rowSelection={SELECTION}
          selectionColumnDef={SELECTION_COLUMN}
          rowHeight={28}
          animateRows={false}
          singleClickEdit
          enterNavigatesVerticallyAfterEdit
          stopEditingWhenCellsLoseFocus
          suppressNoRowsOverlay
          onGridReady={() => setTicked([])}
          onSelectionChanged={({ api }) => setTicked(api.getSelectedRows().map(({ index }) => index))}
          onCellClicked={openCell}
          onCellKeyDown={(event) =>
            'column' in event && (event.event as KeyboardEvent).key === 'Enter' && setTimeout(() => openCell(event))
          }
        />
      </div>
      {list && (
        <ContextMenu
          at={list.at}
          groups={[choiceActions(list.property, list.columns)]}
          onClose={() => setList(undefined)}
        />
      )}
      {dialog && (
        <PropertyDialog
          property={dialog.property}
          variables={dialog.columns.map((index) => rows[index])}
          onChange={(patch) => change(dialog.columns, patch)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
