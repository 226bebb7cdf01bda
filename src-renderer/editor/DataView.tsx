import { Button, Popover, PopoverSurface, PopoverTrigger } from '@fluentui/react-components';
import {
  ArrowSortDownLinesRegular,
  ArrowSortUpLinesRegular,
  FilterRegular,
  NoteRegular,
  SearchRegular,
} from '@fluentui/react-icons';
import type { SheetOutline } from '@shared/ipc/data-requests';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import { useEffect, useState, type ReactNode } from 'react';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { GalleryButton } from '../pictures/Gallery';
import { StaleBanner } from '../recipe/StaleBanner';
import { IconButton } from '../controls/IconButton';
import { DataGrid } from './DataGrid';
import { StructureButton } from './StructureButton';
import { changeViewpoint, followRenames, useEditor, useViewpoint } from './editor-state';
import { FilterDialog } from './FilterDialog';
import { FindBar } from './FindBar';
import type { ColumnDialog } from './grid-menu';
import { RenameDialog } from './RenameDialog';
import { SelectionSummary } from './SelectionSummary';
import { SheetController } from './sheet-controller';

function SourceNotes({ notes }: { notes: string[] }): ReactNode {
  const t = useT();
  if (notes.length === 0) return null;
  return (
    <Popover positioning="below-end">
      <PopoverTrigger disableButtonEnhancement>
        <Button appearance="subtle" icon={<NoteRegular />}>
          {t('data.notes')}
        </Button>
      </PopoverTrigger>
      <PopoverSurface className="source-notes" tabIndex={-1} aria-label={t('data.notes')}>
        {notes.map((note, index) => (
          <p key={index}>{note}</p>
        ))}
      </PopoverSurface>
    </Popover>
  );
}

function FilterBanner({ sheet, outline }: { sheet: SheetController; outline: SheetOutline }): ReactNode {
  const t = useT();
  const select = async (): Promise<void> => {
    await sheet.edit({ kind: 'selectShown' });
    sheet.setFilters([]);
  };
  return (
    <Banner intent="info" text={message('filter.showing', { shown: outline.shownCount, rows: outline.rowCount })}>
      <Button size="small" onClick={() => void select()}>
        {t('action.selectShown')}
      </Button>
      <Button size="small" onClick={() => sheet.setFilters([])}>
        {t('filter.clearAll')}
      </Button>
    </Banner>
  );
}

/** Each stays until its cell is typed again or the user lets it go. The cells themselves are marked as well. */
function RefusalBanner({ sheet }: { sheet: SheetController }): ReactNode {
  const t = useT();
  const refusals = useViewpoint(sheet.datasetId, (viewpoint) => viewpoint.refusals);
  if (refusals.length === 0) return null;
  const [{ problem, ...at }] = refusals;
  const thenFocus = (act: () => void) => (): void => {
    act();
    sheet.focus();
  };
  return (
    <Banner
      intent="error"
      text={refusals.length > 1 ? message('data.refusedMore', { problem, count: refusals.length - 1 }) : problem}
    >
      <Button size="small" onClick={thenFocus(() => sheet.goTo(at))}>
        {t('data.goToCell')}
      </Button>
      <Button size="small" onClick={thenFocus(() => changeViewpoint(sheet.datasetId, { refusals: [] }))}>
        {t('data.ignoreRefused')}
      </Button>
    </Banner>
  );
}

function Editor({ item, outline }: { item: Item; outline: SheetOutline }): ReactNode {
  const t = useT();
  const [sheet] = useState(() => new SheetController(item.id, outline));
  const [dialog, setDialog] = useState<ColumnDialog>();
  const finding = useEditor((state) => state.findRequests > 0);
  const filters = useViewpoint(item.id, (viewpoint) => viewpoint.filters);
  const column = useViewpoint(item.id, ({ anchor }) => anchor.column);
  const variable = outline.variables.at(column);
  const filtered = filters.some(
    (filter) => 'slots' in filter || outline.variables.some(({ name }) => name === filter.column),
  );
  useEffect(
    () => followRenames(item.id, (name) => outline.variables.some((own) => own.name === name)),
    [item.id, outline],
  );
  const closeDialog = (): void => {
    setDialog(undefined);
    setTimeout(() => sheet.focus());
  };
  const sort = (descending: boolean): void => void sheet.edit({ kind: 'sort', column, descending });
  const includeAll = (): void => void sheet.edit({ kind: 'selectShown' });

  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        {outline.rowCount > 0 && <StructureButton item={item} />}
        <span className="muted small ellipsis spacer">
          {t('data.size', { rows: outline.rowCount, columns: outline.variables.length })}
          {outline.totalCount > 0 && ` · ${t('data.totals', { count: outline.totalCount })}`}
        </span>
        <GalleryButton view={{ datasetId: item.id, filters }} outline={outline} revision={item.revision} />
        <SourceNotes notes={outline.notes} />
        <IconButton
          label={t('grid.sortAscending')}
          icon={<ArrowSortUpLinesRegular />}
          disabled={!variable}
          onClick={() => sort(false)}
        />
        <IconButton
          label={t('grid.sortDescending')}
          icon={<ArrowSortDownLinesRegular />}
          disabled={!variable}
          onClick={() => sort(true)}
        />
        <IconButton
          label={t('grid.filter')}
          icon={<FilterRegular />}
          disabled={!variable}
          onClick={() => setDialog('filter')}
        />
        <IconButton label={t('command.find')} icon={<SearchRegular />} onClick={() => runCommand('find')} />
      </div>
      {finding && <FindBar sheet={sheet} />}
      <StaleBanner item={item} />
      {filtered && <FilterBanner sheet={sheet} outline={outline} />}
      {!filtered && outline.deselectedCount > 0 && (
        <Banner intent="info" text={message('data.deselected', { count: outline.deselectedCount })}>
          <Button size="small" onClick={includeAll}>
            {t('data.selectAll')}
          </Button>
        </Banner>
      )}
      <DataGrid sheet={sheet} outline={outline} revision={item.revision} openDialog={setDialog} />
      <RefusalBanner sheet={sheet} />
      <SelectionSummary sheet={sheet} outline={outline} revision={item.revision} />
      {variable && dialog === 'filter' && (
        <FilterDialog sheet={sheet} column={column} variable={variable} onClose={closeDialog} />
      )}
      {variable && dialog === 'rename' && (
        <RenameDialog sheet={sheet} column={column} variable={variable} onClose={closeDialog} />
      )}
    </div>
  );
}

export default function DataView({ item }: { item: Item }): ReactNode {
  const t = useT();
  const filters = useViewpoint(item.id, (viewpoint) => viewpoint.filters);
  const { value: outline, failure } = useRequest('dataset.outline', { datasetId: item.id, filters }, item.revision);
  if (!failure) return outline && <Editor item={item} outline={outline} />;
  return (
    <Banner intent="error" text={failure.detail}>
      {filters.length > 0 && (
        <Button size="small" onClick={() => changeViewpoint(item.id, { filters: [] })}>
          {t('filter.clearAll')}
        </Button>
      )}
    </Banner>
  );
}
