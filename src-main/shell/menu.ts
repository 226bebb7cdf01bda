import {
  chartCommands,
  commandNamed,
  isAvailable,
  procedureCommands,
  type Command,
  type CommandName,
} from '@shared/commands';
import type { Preferences } from '@shared/ipc/project-requests';
import type { MessageKey } from '@shared/locales/catalogue';
import { LANGUAGE_NAMES, message } from '@shared/locales/text';
import { COMMON_GROUPS, RARE_GROUPS, type AnalysisGroup } from '@shared/procedures/declaration';
import { Menu, type MenuItemConstructorOptions as Entry } from 'electron';
import type { Workspace } from './workspace';

const SEPARATOR: Entry = { type: 'separator' };
const isMac = process.platform === 'darwin';

function template(workspace: Workspace): Entry[] {
  const { settings, front } = workspace;
  const say = (key: MessageKey): string => settings.say(message(key));
  const entry = (command: Command): Entry => ({
    id: command.id,
    label: say(command.label),
    enabled: isAvailable(command, front?.state.items ?? []),
    accelerator: command.keys,
    // The page handles the keys, because only it knows whether a text box has the focus.
    registerAccelerator: false,
    click: () => (workspace.front ?? workspace.show()).send({ type: 'command', id: command.id }),
  });
  const commands = (...names: CommandName[]): Entry[] => names.map((name) => entry(commandNamed(name)));
  const role = (name: Entry['role'], label: MessageKey): Entry => ({ role: name, label: say(label) });
  const menu = (label: MessageKey, ...groups: Entry[][]): Entry[] => {
    const submenu = groups
      .filter((group) => group.length > 0)
      .flatMap((group, i) => (i > 0 ? [SEPARATOR, ...group] : group));
    return submenu.length > 0 ? [{ label: isMac ? say(label).replace(/\(&.\)|&/, '') : say(label), submenu }] : [];
  };
  const analyses = (group: AnalysisGroup): Entry[] => menu(`menu.${group}`, procedureCommands(group).map(entry));
  const choices = <Name extends keyof Preferences>(name: Name, labels: Record<Preferences[Name], string>): Entry[] =>
    Object.entries<string>(labels).map(([value, label]) => ({
      id: `${name}:${value}`,
      type: 'radio',
      label,
      checked: settings.values[name] === value,
      click: () => settings.change({ [name]: value }),
    }));
  const recent = settings.values.recent.map((path): Entry => ({
    label: path.replaceAll('&', '&&'),
    click: () => {
      const window = workspace.front ?? workspace.show();
      workspace.reporting(window, workspace.open(path, window));
    },
  }));

  return [
    ...(isMac ? [{ role: 'appMenu' as const }] : []),
    ...menu(
      'menu.file',
      [...commands('newProject', 'openProject'), ...menu('menu.recent', recent)],
      commands('save', 'saveAs', 'saveCleanCopy'),
      commands('importData', 'importClipboard', 'importPictures', 'exportData', 'importModel'),
      commands('refresh', 'updateAll', 'showRecipe', 'openRecipe'),
      commands('exportReport'),
      [...commands('close'), ...(isMac ? [] : [role('quit', 'menu.quit')])],
    ),
    ...menu(
      'menu.edit',
      commands('undo', 'redo'),
      [
        role('cut', 'menu.cut'),
        role('copy', 'menu.copy'),
        role('paste', 'menu.paste'),
        role('selectAll', 'menu.selectAll'),
      ],
      commands('find'),
      commands('clearHistory'),
    ),
    ...menu(
      'menu.view',
      commands('showStart', 'showData', 'showVariables', 'showOutput', 'showModel', 'showChart', 'showReport'),
      [
        ...menu('menu.language', choices('language', { system: say('menu.system'), ...LANGUAGE_NAMES })),
        ...menu(
          'menu.theme',
          choices('theme', { system: say('menu.system'), light: say('menu.light'), dark: say('menu.dark') }),
        ),
      ],
      [role('zoomIn', 'menu.zoomIn'), role('zoomOut', 'menu.zoomOut'), role('resetZoom', 'menu.resetZoom')],
    ),
    ...menu('menu.data', commands('newDataset', 'structure'), procedureCommands('data').map(entry)),
    ...menu('menu.transform', procedureCommands('transform').map(entry)),
    ...menu(
      'menu.analyze',
      commands('guide'),
      [...COMMON_GROUPS.flatMap(analyses), ...menu('menu.rare', RARE_GROUPS.flatMap(analyses))],
      commands('gesturePad', 'applyModel'),
    ),
    ...menu('menu.graphs', commands('newChart', 'newFigure'), chartCommands().map(entry), commands('exportFigures')),
    ...menu(
      'menu.help',
      commands('showUserGuide', 'showHelp', 'showEquivalents'),
      commands('palette'),
      commands('copyDetails', 'licences', 'about'),
    ),
  ];
}

let shown = '';

export function updateMenu(workspace: Workspace): void {
  const entries = template(workspace);
  // Setting the same menu again would close it under the user's pointer.
  const description = JSON.stringify(entries);
  if (description === shown) return;
  shown = description;
  Menu.setApplicationMenu(Menu.buildFromTemplate(entries));
}
