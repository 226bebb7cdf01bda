import type { Translator } from '../app/language';
import { saveChartData } from '../charts/chart-actions';
import type { MenuAction, MenuGroups } from '../controls/ActionMenu';
import type { Arrangement } from './use-arrangement';

const OFFERED_DECIMALS = [undefined, 0, 1, 2, 3, 4, 5, 6, 8];

export function decimalChoices(
  current: number | undefined,
  choose: (decimals: number | undefined) => void,
  t: Translator,
): MenuAction[] {
  return OFFERED_DECIMALS.map((decimals) => ({
    label: decimals === undefined ? t('wizard.automatic') : (0).toFixed(decimals),
    keys: decimals === current ? '✓' : undefined,
    run: () => choose(decimals),
  }));
}

export function partMenu(
  arrangement: Arrangement,
  index: number,
  rename: (() => void) | undefined,
  t: Translator,
): MenuGroups {
  const { block, edit, hidden } = arrangement.parts[index];
  const { id } = block;
  const setDecimals = (decimals: number | undefined): void => arrangement.edit(id, { decimals });
  return [
    [
      ...(rename ? [{ label: t('sidebar.rename'), run: rename }] : []),
      ...(block.type === 'table'
        ? [{ label: t('output.decimals'), actions: decimalChoices(edit.decimals, setDecimals, t) }]
        : []),
      ...(block.type === 'chart'
        ? [{ label: t('chart.saveData'), run: () => void saveChartData({ itemId: arrangement.item.id, blockId: id }) }]
        : []),
    ],
    [
      { label: t('output.moveUp'), disabled: index === 0, run: () => arrangement.move(id, index - 1) },
      {
        label: t('output.moveDown'),
        disabled: index === arrangement.parts.length - 1,
        run: () => arrangement.move(id, index + 1),
      },
      { label: t('output.addTextBelow'), run: () => arrangement.addText(index) },
    ],
    [
      { label: t(hidden ? 'output.show' : 'output.hide'), run: () => arrangement.hide(id, !hidden) },
      ...(edit.text === undefined ? [] : [{ label: t('sidebar.delete'), run: () => arrangement.removeText(id) }]),
    ],
  ];
}
