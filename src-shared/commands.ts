import type { MessageKey } from './locales/catalogue';
import type { Declaration } from './procedures/declaration';
import { declarations } from './procedures/registry';
import type { ItemKind } from './project/items';

interface CommandSpec {
  /** In Electron's accelerator syntax. */
  keys?: string;
  /** The kind of item without which it is disabled. */
  needs?: ItemKind;
}

/** What the menu bar, the palette and the shortcuts offer. Each one's label is the message `command.ID`. */
export const COMMANDS = {
  newProject: { keys: 'CmdOrCtrl+N' },
  openProject: { keys: 'CmdOrCtrl+O' },
  save: { keys: 'CmdOrCtrl+S' },
  saveAs: { keys: 'CmdOrCtrl+Shift+S' },
  importData: { keys: 'CmdOrCtrl+I' },
  importClipboard: { keys: 'CmdOrCtrl+Shift+V' },
  exportData: { needs: 'dataset' },
  importModel: {},
  refresh: { keys: 'CmdOrCtrl+R', needs: 'dataset' },
  showRecipe: {},
  openRecipe: {},
  close: { keys: 'CmdOrCtrl+W' },
  undo: { keys: 'CmdOrCtrl+Z' },
  redo: { keys: 'CmdOrCtrl+Shift+Z' },
  find: { keys: 'CmdOrCtrl+F', needs: 'dataset' },
  clearHistory: {},
  newDataset: {},
  applyModel: { needs: 'model' },
  showStart: {},
  showData: { keys: 'CmdOrCtrl+1', needs: 'dataset' },
  showVariables: { keys: 'CmdOrCtrl+2', needs: 'dataset' },
  showOutput: { keys: 'CmdOrCtrl+3', needs: 'result' },
  showModel: { keys: 'CmdOrCtrl+4', needs: 'model' },
  palette: { keys: 'CmdOrCtrl+K' },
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
    .map(({ id, title }) => ({ id: PROCEDURE_PREFIX + id, label: title, needs: 'dataset' }));
}

export function allCommands(): Command[] {
  return [...procedureCommands(), ...(Object.keys(COMMANDS) as CommandName[]).map(commandNamed)];
}

export function isAvailable({ needs }: Command, items: { kind: ItemKind }[]): boolean {
  return !needs || items.some(({ kind }) => kind === needs);
}
