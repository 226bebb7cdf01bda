import type { MessageKey } from '@shared/locales/catalogue';
import type { Edit } from '@shared/project/edits';
import { shortcutText } from '../app/commands';
import type { Translator } from '../app/language';
import type { MenuAction } from '../controls/ActionMenu';
import { changeViewpoint } from './editor-state';
import type { SheetController } from './sheet-controller';

export type MenuPlace = 'cell' | 'row' | 'column';
export type ColumnDialog = 'filter' | 'rename';

/** The context menu's entries for the selection, which differ a little by what was clicked. */
export function gridMenu(
  sheet: SheetController,
  place: MenuPlace,
  t: Translator,
  open: (dialog: ColumnDialog) => void,
): MenuAction[][] {
  const { range, outline, viewpoint } = sheet;
  const { column } = viewpoint.anchor;
  const [height, width] = [range.bottom - range.top + 1, range.right - range.left + 1];
  const columns = Array.from({ length: width }, (_, i) => range.left + i).filter(
    (index) => index < outline.variables.length,
  );
  const action = (key: MessageKey, run: () => unknown, keys?: string): MenuAction => ({
    label: t(key),
    keys: keys && shortcutText(keys),
    run: () => void run(),
  });
  const edit = (key: MessageKey, change: Edit, keys?: string): MenuAction =>
    action(key, () => sheet.edit(change), keys);
  const onVariable = (actions: MenuAction[]): MenuAction[] => (column < outline.variables.length ? actions : []);
  const freeze = (frozenColumns: number): void => changeViewpoint(sheet.datasetId, { frozenColumns });

  const clipboard = [
    action('menu.cut', () => sheet.cut(), 'CmdOrCtrl+X'),
    action('menu.copy', () => sheet.copy(), 'CmdOrCtrl+C'),
    action('grid.copyWithNames', () => sheet.copy(true)),
    action('menu.paste', async () => sheet.paste(await navigator.clipboard.readText()), 'CmdOrCtrl+V'),
  ];
  const rows = [
    edit('action.insertRows', { kind: 'insertRows', at: range.top, count: height }),
    edit('action.deleteRows', { kind: 'deleteRows', range }),
  ];
  const structure = [
    edit('action.insertColumns', { kind: 'insertColumns', at: range.left, count: width }),
    ...onVariable([edit('action.deleteColumns', { kind: 'deleteColumns', columns })]),
  ];
  const ordering = onVariable([
    edit('grid.sortAscending', { kind: 'sort', column, descending: false }),
    edit('grid.sortDescending', { kind: 'sort', column, descending: true }),
    action('grid.filter', () => open('filter')),
  ]);

  if (place === 'row') {
    return [
      clipboard,
      [
        ...rows,
        action('grid.moveUp', () => sheet.move('row', -1), 'Alt+↑'),
        action('grid.moveDown', () => sheet.move('row', 1), 'Alt+↓'),
      ],
      [
        edit('grid.markTotal', { kind: 'markTotals', range, total: true }),
        edit('grid.unmarkTotal', { kind: 'markTotals', range, total: false }),
      ],
    ];
  }
  if (place === 'column') {
    return [
      ordering,
      onVariable([
        action('grid.rename', () => open('rename')),
        ...(outline.variables.at(column)?.formula
          ? [edit('grid.dropFormula', { kind: 'changeVariables', columns, patch: { formula: undefined } })]
          : []),
        column < viewpoint.frozenColumns
          ? action('grid.unfreeze', () => freeze(0))
          : action('grid.freeze', () => freeze(range.right + 1)),
      ]),
      [
        ...structure,
        action('grid.moveLeft', () => sheet.move('column', -1), 'Alt+←'),
        action('grid.moveRight', () => sheet.move('column', 1), 'Alt+→'),
      ],
      clipboard,
    ];
  }
  const contents = [
    edit('action.clear', { kind: 'clear', range }, 'Delete'),
    action('grid.fillDown', () => sheet.fill('down'), 'CmdOrCtrl+D'),
    action('grid.fillRight', () => sheet.fill('right'), 'CmdOrCtrl+R'),
  ];
  return [clipboard, contents, [...rows, ...structure], ordering];
}
