import { CHART_TYPES } from './charts/builder';
import type { MessageKey } from './locales/catalogue';
import { needsDataset, type Declaration } from './procedures/declaration';
import { declarations } from './procedures/registry';
import type { ItemKind } from './project/items';
import { REPORTED_KINDS } from './report/presentation';

interface CommandSpec {
  /** In Electron's accelerator syntax. */
  keys?: string;
  /** It is disabled without an item of this kind, or of one of these. */
  needs?: ItemKind | readonly ItemKind[];
}

/** What the menu bar, the palette and the shortcuts offer. Each one's label is the message `command.ID`. */
export const COMMANDS = {
  newProject: { keys: 'CmdOrCtrl+N' },
  openProject: { keys: 'CmdOrCtrl+O' },
  save: { keys: 'CmdOrCtrl+S' },
  saveAs: { keys: 'CmdOrCtrl+Shift+S' },
  saveCleanCopy: {},
  importData: { keys: 'CmdOrCtrl+I' },
  importClipboard: { keys: 'CmdOrCtrl+Shift+V' },
  importPictures: {},
  exportData: { needs: 'dataset' },
  importModel: {},
  refresh: { keys: 'CmdOrCtrl+R', needs: 'dataset' },
  updateAll: { keys: 'CmdOrCtrl+U', needs: 'dataset' },
  showRecipe: {},
  openRecipe: {},
  close: { keys: 'CmdOrCtrl+W' },
  undo: { keys: 'CmdOrCtrl+Z' },
  redo: { keys: 'CmdOrCtrl+Shift+Z' },
  find: { keys: 'CmdOrCtrl+F', needs: 'dataset' },
  clearHistory: {},
  newDataset: {},
  structure: { needs: 'dataset' },
  applyModel: { needs: 'model' },
  newChart: { keys: 'CmdOrCtrl+G', needs: 'dataset' },
  newFigure: { needs: REPORTED_KINDS },
  exportFigures: { needs: REPORTED_KINDS },
  exportReport: { keys: 'CmdOrCtrl+P', needs: REPORTED_KINDS },
  gesturePad: {},
  showStart: {},
  showData: { keys: 'CmdOrCtrl+1', needs: 'dataset' },
  showVariables: { keys: 'CmdOrCtrl+2', needs: 'dataset' },
  showOutput: { keys: 'CmdOrCtrl+3', needs: 'result' },
  showModel: { keys: 'CmdOrCtrl+4', needs: 'model' },
  showChart: { keys: 'CmdOrCtrl+5', needs: 'chart' },
  showReport: { keys: 'CmdOrCtrl+6', needs: REPORTED_KINDS },
  guide: {},
  showUserGuide: {},
  showHelp: { keys: 'F1' },
  showEquivalents: {},
  palette: { keys: 'CmdOrCtrl+K' },
  copyDetails: {},
  licences: {},
  about: {},
} as const satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;

export interface Command extends CommandSpec {
  id: string;
  label: MessageKey;
}

export const PROCEDURE_PREFIX = 'run:';

export function commandNamed(name: CommandName): Command {
  return { id: name, label: `command.${name}`, ...COMMANDS[name] };
}

export function procedureCommands(menu?: Declaration['menu']): Command[] {
  return declarations
    .filter((declaration) => menu === undefined || declaration.menu === menu)
    .map((own) => ({
      id: PROCEDURE_PREFIX + own.id,
      label: own.title,
      needs: needsDataset(own) ? 'dataset' : undefined,
    }));
}

export const CHART_PREFIX = 'chart:';

export function chartCommands(): Command[] {
  return CHART_TYPES.map((type) => ({ id: CHART_PREFIX + type, label: `builder.type.${type}`, needs: 'dataset' }));
}

export function allCommands(): Command[] {
  return [...procedureCommands(), ...chartCommands(), ...(Object.keys(COMMANDS) as CommandName[]).map(commandNamed)];
}

export function isAvailable({ needs }: Command, items: { kind: ItemKind }[]): boolean {
  return !needs || items.some(({ kind }) => [needs].flat().includes(kind));
}
