import type { Source } from '@shared/import/options';
import type { WindowState } from '@shared/ipc/project-requests';
import type { RawOptions } from '@shared/procedures/declaration';
import type { Item, ItemKind, Keep } from '@shared/project/items';
import { create } from 'zustand';
import { dismissAll } from './notices';

export const KIND_OF_TAB = { data: 'dataset', variables: 'dataset', output: 'result', model: 'model' } as const;
export type Tab = keyof typeof KIND_OF_TAB | 'start';
const TAB_OF_KIND = { dataset: 'data', result: 'output', model: 'model' } as const;

export interface WizardStart {
  procedure: string;
  datasetId: number;
  options?: RawOptions;
  keep?: Keep;
}

export type OpenDialog =
  | ({ type: 'wizard' } & WizardStart)
  | { type: 'import'; sources: Source[] }
  | { type: 'applyModel'; modelId: number }
  | { type: 'recipe' }
  | { type: 'refresh' }
  | { type: 'palette' };

interface AppState extends WindowState {
  tab: Tab;
  selected: Partial<Record<ItemKind, number>>;
  dialog?: OpenDialog;
}

export const useApp = create<AppState>(() => ({
  serial: -1,
  file: null,
  recovered: false,
  items: [],
  stale: [],
  recent: [],
  language: 'en',
  dark: false,
  tab: 'start',
  selected: {},
}));

/** The selected item of a kind or, failing that, the newest. */
export function currentItem(kind: ItemKind, { items, selected }: AppState = useApp.getState()): Item | undefined {
  return items.find(({ id }) => id === selected[kind]) ?? items.findLast((item) => item.kind === kind);
}

export function receiveState(state: WindowState): void {
  const { serial, tab, items, selected } = useApp.getState();
  if (state.serial <= serial) return;
  const has = (kind: ItemKind): boolean => state.items.some((item) => item.kind === kind);
  const keepTab = tab === 'start' ? items.length > 0 : has(KIND_OF_TAB[tab]);
  const first = state.items.find(({ kind }) => kind === 'dataset') ?? state.items.at(0);
  useApp.setState({
    undo: undefined,
    redo: undefined,
    ...state,
    // Pinned, so that a dataset which an analysis adds does not become the one analysed next.
    selected: { ...selected, dataset: selected.dataset ?? state.items.findLast(({ kind }) => kind === 'dataset')?.id },
    tab: keepTab ? tab : first ? TAB_OF_KIND[first.kind] : 'start',
  });
}

/** Selects an item and turns to a tab that shows it. */
export function showItem(id: number): void {
  const { items, selected, tab } = useApp.getState();
  const kind = items.find((item) => item.id === id)?.kind;
  if (!kind) return;
  const shown = tab !== 'start' && KIND_OF_TAB[tab] === kind;
  useApp.setState({ selected: { ...selected, [kind]: id }, tab: shown ? tab : TAB_OF_KIND[kind] });
}

export function showTab(tab: Tab): void {
  useApp.setState({ tab });
}

let returnFocus = (): void => {};

export function openDialog(dialog: OpenDialog): void {
  const opener = document.activeElement as HTMLElement | null;
  const { length } = useApp.getState().items;
  // The palette hands its own opener on. What a dialog adds to the project takes the focus itself.
  if (!opener?.closest('[role=dialog]')) {
    returnFocus = () => {
      const { dialog: next, items } = useApp.getState();
      if (!next && items.length === length && document.activeElement === document.body) opener?.focus();
    };
  }
  dismissAll();
  useApp.setState({ dialog });
}

export function closeDialog(): void {
  useApp.setState({ dialog: undefined });
  setTimeout(returnFocus);
}
