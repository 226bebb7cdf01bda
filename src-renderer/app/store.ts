import type { Figure } from '@shared/charts/figure';
import type { ChartAddress, StoredChart } from '@shared/charts/stored-chart';
import type { ChartStyle } from '@shared/charts/style';
import type { GoalName } from '@shared/guide/goal-names';
import type { Source } from '@shared/import/options';
import type { WindowState } from '@shared/ipc/project-requests';
import type { ChartBlock } from '@shared/output/chart';
import type { RawOptions } from '@shared/procedures/declaration';
import { NO_MARKS, type Item, type ItemKind, type Keep } from '@shared/project/items';
import { REPORTED_KINDS } from '@shared/report/presentation';
import { create } from 'zustand';
import { dismissAll } from './notices';

const KIND_OF_TAB = {
  data: 'dataset',
  variables: 'dataset',
  output: 'result',
  model: 'model',
  chart: 'chart',
} as const;
export type Tab = keyof typeof KIND_OF_TAB | 'start' | 'report';
const TAB_OF_KIND = {
  dataset: 'data',
  result: 'output',
  model: 'model',
  chart: 'chart',
  report: 'report',
  template: 'report',
} as const;

/** The kind of item that a tab shows one of. */
export function kindOfTab(tab: Tab): ItemKind | undefined {
  return (KIND_OF_TAB as Partial<Record<Tab, ItemKind>>)[tab];
}

export function canShow(tab: Tab, items: Item[]): boolean {
  const kinds: readonly (ItemKind | undefined)[] = tab === 'report' ? REPORTED_KINDS : [kindOfTab(tab)];
  return items.some(({ kind }) => tab === 'start' || kinds.includes(kind));
}

/** A chart of the project's, new if it has no id, or one of a result's. */
export type ChartStart =
  { id?: number; chart: StoredChart } | { resultId: number; block: ChartBlock; style?: ChartStyle };

export interface WizardStart {
  procedure: string;
  datasetId: number;
  options?: RawOptions;
  keep?: Keep;
  /** The result whose settings are being changed. */
  replaces?: number;
  /** The wizard runs as it opens, and stays open only if that fails. */
  runsAtOnce?: boolean;
}

export interface ImportStart {
  sources: Source[];
  stacked?: boolean;
  /** Carries on with what the data was asked for. */
  onImported?: () => void;
}

export type OpenDialog =
  | ({ type: 'wizard' } & WizardStart)
  | ({ type: 'import' } & ImportStart)
  | { type: 'guide'; goal?: GoalName }
  | { type: 'needsData'; procedure: string; options?: RawOptions }
  | { type: 'applyModel'; modelId: number }
  | { type: 'structure'; datasetId: number }
  | { type: 'gesturePad' }
  | { type: 'recipe' }
  | { type: 'refresh' }
  | { type: 'chart'; start: ChartStart }
  | { type: 'exportFigure'; one?: { address: ChartAddress; figure: Figure } }
  | { type: 'exportReport'; item?: Item }
  | { type: 'palette' };

interface AppState extends WindowState {
  tab: Tab;
  selected: Partial<Record<ItemKind, number>>;
  dialog?: OpenDialog;
  /** The page of help that lies over everything else: a procedure's id, a `chapterPage` or `EQUIVALENTS_PAGE`. */
  help?: string;
}

export const useApp = create<AppState>(() => ({
  serial: -1,
  file: null,
  recovered: false,
  items: [],
  ...NO_MARKS,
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
  const keepTab = canShow(tab, tab === 'start' ? items : state.items);
  const first = state.items.find(({ kind }) => kind === 'dataset') ?? state.items.at(0);
  const newModel = state.items.findLast(({ id, kind }) => kind === 'model' && !items.some((known) => known.id === id));
  useApp.setState({
    undo: undefined,
    redo: undefined,
    ...state,
    // Pinned, so that a dataset which an analysis adds does not become the one analysed next.
    selected: {
      ...selected,
      model: newModel?.id ?? selected.model,
      dataset: selected.dataset ?? state.items.findLast(({ kind }) => kind === 'dataset')?.id,
    },
    tab: keepTab ? tab : first ? TAB_OF_KIND[first.kind] : 'start',
  });
}

/** Selects an item and turns to a tab that shows it. */
export function showItem(id: number): void {
  const { items, selected, tab } = useApp.getState();
  const kind = items.find((item) => item.id === id)?.kind;
  if (!kind) return;
  const shown = kindOfTab(tab) === kind;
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

export const EQUIVALENTS_PAGE = 'spss-and-matlab';
/** A chapter of the user guide, which has the same place in every language. */
export const chapterPage = (place: number): string => `chapter-${place}`;

export function openHelp(page: string): void {
  useApp.setState({ help: page });
}

export function closeHelp(): void {
  useApp.setState({ help: undefined });
}
