import { chartBuilder } from '@shared/charts/builder';
import { allCommands, CHART_PREFIX, isAvailable, PROCEDURE_PREFIX, type CommandName } from '@shared/commands';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { declarations } from '@shared/procedures/registry';
import { PROJECT_EXTENSION, type ItemKind } from '@shared/project/items';
import { RECIPE_EXTENSIONS } from '@shared/recipes/steps';
import { isInDialog } from '../controls/Modal';
import { finishTyping } from '../controls/typing';
import { useEditor } from '../editor/editor-state';
import { openRecipe, update } from '../recipe/actions';
import { request } from './api';
import { recentFaults } from './faults';
import { runJob } from './jobs';
import { notify, reportWritten } from './notices';
import { openProcedure } from './open-procedure';
import { chapterPage, currentItem, EQUIVALENTS_PAGE, openDialog, openHelp, showItem, showTab, useApp } from './store';

const isMac = navigator.userAgent.includes('Macintosh');

/** Safe wherever the command `needs` that kind. */
const currentId = (kind: ItemKind): number => currentItem(kind)?.id ?? 0;

/** The grid's hidden cell input is read-only as far as undo goes until typing starts. */
function isTyping(): boolean {
  return document.activeElement?.matches('input[type=text], input[type=search], textarea:not(.is-idle)') ?? false;
}

async function travel(direction: 'undo' | 'redo'): Promise<void> {
  if (isTyping()) return void document.execCommand(direction);
  if (isInDialog() || !(await finishTyping())) return;
  const changed = await request('project.travel', direction);
  const { items } = useApp.getState();
  const first = items.find(({ id }) => changed.includes(id));
  // The report shows every result and chart, so there is no need to leave it.
  if (first && (useApp.getState().tab !== 'report' || first.kind === 'dataset')) showItem(first.id);
}

/** Projects and recipes open; anything else is taken for data. */
export async function openFiles(paths: string[]): Promise<void> {
  const isProject = (path: string): boolean => path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`);
  const isRecipe = (path: string): boolean =>
    RECIPE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
  const data = paths.filter((path) => !isProject(path) && !isRecipe(path));
  if (data.length > 0) openDialog({ type: 'import', sources: data });
  else if (paths.some(isRecipe)) await openRecipe(paths.find(isRecipe));
  for (const path of paths.filter(isProject)) await request('project.open', { path });
}

/** Help on what the user is looking at. */
async function showHelp(): Promise<void> {
  const { dialog, tab, help } = useApp.getState();
  if (help) return;
  if (dialog && 'procedure' in dialog) return openHelp(dialog.procedure);
  if (dialog?.type === 'chart' || tab === 'chart') return openHelp(chartBuilder.id);
  if (tab !== 'output') return openHelp(declarations[0].id);
  openHelp((await request('result.read', { id: currentId('result') })).result.procedure);
}

async function save(): Promise<void> {
  // A project whose file has gone can store nothing, not even the open cell, until it has a new one.
  const isDetached = await request('project.isDetached');
  if (isDetached && !(await request('project.saveAs'))) return;
  if (!(await finishTyping()) || isDetached) return;
  if (useApp.getState().file) notify('success', message('notice.alreadySaved'));
  else await request('project.saveAs');
}

const actions: Record<CommandName, () => unknown> = {
  newProject: () => request('project.new'),
  openProject: () => request('project.open', {}),
  save,
  saveAs: async () =>
    (await request('project.isDetached')) ? save() : (await finishTyping()) && request('project.saveAs'),
  saveCleanCopy: async () => (await finishTyping()) && reportWritten(await request('project.saveCleanCopy')),
  importData: async () => openFiles(await request('import.choose')),
  importClipboard: async () => {
    const name = translate(message('importing.clipboard'), useApp.getState().language);
    openDialog({ type: 'import', sources: [{ name, text: await navigator.clipboard.readText() }] });
  },
  importPictures: async () => openFiles(await request('import.chooseFolder')),
  exportData: async () => {
    if (!(await finishTyping())) return;
    const datasetId = currentId('dataset');
    reportWritten(await runJob(message('job.exporting'), (jobId) => request('dataset.export', { jobId, datasetId })));
  },
  importModel: async () => {
    const id = await runJob(message('job.reading'), (jobId) => request('model.import', { jobId }));
    if (id) showItem(id);
  },
  refresh: () => openDialog({ type: 'refresh' }),
  updateAll: () => update(),
  showRecipe: () => openDialog({ type: 'recipe' }),
  openRecipe: () => openRecipe(),
  close: () => request('window.close'),
  undo: () => travel('undo'),
  redo: () => travel('redo'),
  find: () => {
    showTab('data');
    useEditor.setState({ findRequests: useEditor.getState().findRequests + 1 });
  },
  clearHistory: async () => reportWritten(await request('project.clearHistory')),
  newDataset: async () => showItem(await request('dataset.create')),
  structure: () => openDialog({ type: 'structure', datasetId: currentId('dataset') }),
  applyModel: () => openDialog({ type: 'applyModel', modelId: currentId('model') }),
  newChart: () => openProcedure(chartBuilder.id),
  newFigure: () => openDialog({ type: 'chart', start: { chart: { panels: [], columns: 2, style: {} } } }),
  exportFigures: () => openDialog({ type: 'exportFigure' }),
  exportReport: () => openDialog({ type: 'exportReport' }),
  gesturePad: () => openDialog({ type: 'gesturePad' }),
  showStart: () => showTab('start'),
  showData: () => showTab('data'),
  showVariables: () => showTab('variables'),
  showOutput: () => showTab('output'),
  showModel: () => showTab('model'),
  showChart: () => showTab('chart'),
  showReport: () => showTab('report'),
  guide: () => openDialog({ type: 'guide' }),
  showUserGuide: () => openHelp(chapterPage(0)),
  showHelp,
  showEquivalents: () => openHelp(EQUIVALENTS_PAGE),
  palette: () => openDialog({ type: 'palette' }),
  async copyDetails() {
    await navigator.clipboard.writeText([...(await request('app.details')), ...recentFaults()].join('\n'));
    notify('success', message('notice.detailsCopied'));
  },
  licences: () => request('app.licences'),
  about: () => request('app.about'),
};

/** What may interrupt an open dialog; the rest would throw its contents away. */
const ALLOWED_IN_DIALOG = new Set([
  'undo',
  'redo',
  'close',
  'about',
  'copyDetails',
  'newProject',
  'showUserGuide',
  'showHelp',
  'showEquivalents',
]);

/** Undo and redo work on the text being typed. The rest commit it themselves, and stop if it is refused. */
const SEE_TO_TYPING = new Set(['saveCleanCopy', 'undo', 'redo', 'save', 'saveAs', 'exportData', 'close']);

export function runCommand(id: string): void {
  const { items } = useApp.getState();
  const command = allCommands().find((candidate) => candidate.id === id);
  if (!command || !isAvailable(command, items) || (isInDialog() && !ALLOWED_IN_DIALOG.has(id))) return;
  if (!SEE_TO_TYPING.has(id)) void finishTyping();
  if (id.startsWith(PROCEDURE_PREFIX)) {
    openProcedure(id.slice(PROCEDURE_PREFIX.length));
  } else if (id.startsWith(CHART_PREFIX)) {
    openProcedure(chartBuilder.id, { type: id.slice(CHART_PREFIX.length) });
  } else {
    void actions[id as CommandName]();
  }
}

export function shortcutText(keys: string): string {
  return isMac ? keys.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧') : keys.replace('CmdOrCtrl', 'Ctrl');
}

export function handleShortcut(event: KeyboardEvent): void {
  const control = isMac ? event.metaKey : event.ctrlKey;
  if ((!control && event.key !== 'F1') || event.altKey || event.defaultPrevented) return;
  const keys = `${control ? 'CmdOrCtrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${event.key.toUpperCase()}`;
  const id = keys === 'CmdOrCtrl+Y' ? 'redo' : allCommands().find((command) => command.keys === keys)?.id;
  if (!id) return;
  event.preventDefault();
  runCommand(id);
}
