import { Button, ToolbarDivider } from '@fluentui/react-components';
import {
  ArrowRedoRegular,
  ArrowSyncRegular,
  ArrowUndoRegular,
  DataPieRegular,
  DataTrendingRegular,
  FolderOpenRegular,
  MathFormulaRegular,
  QuestionCircleRegular,
  SaveRegular,
  ScriptRegular,
  SearchRegular,
  TableAddRegular,
  TableSettingsRegular,
} from '@fluentui/react-icons';
import { commandNamed, COMMANDS, isAvailable, procedureCommands, type Command } from '@shared/commands';
import { COMMON_GROUPS, RARE_GROUPS, type AnalysisGroup } from '@shared/procedures/declaration';
import type { ReactElement, ReactNode } from 'react';
import { ActionMenu, type MenuAction, type Submenu } from '../controls/ActionMenu';
import { IconButton } from '../controls/IconButton';
import { runCommand, shortcutText } from './commands';
import { useT } from './language';
import { useApp } from './store';

interface CommandMenuProps {
  label: string;
  icon: ReactElement;
  leading?: Command[];
  /** It has the submenus of procedures. */
  isAnalyze?: boolean;
  commands: Command[];
}

function CommandMenu({ label, icon, leading = [], isAnalyze, commands }: CommandMenuProps): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const actionOf = (command: Command): MenuAction => ({
    label: t(command.label),
    disabled: !isAvailable(command, items),
    run: () => runCommand(command.id),
  });
  const submenuOf = (group: AnalysisGroup): Submenu => ({
    label: t(`menu.${group}`),
    actions: procedureCommands(group).map(actionOf),
  });
  const nested = isAnalyze
    ? [...COMMON_GROUPS.map(submenuOf), { label: t('menu.rare'), actions: RARE_GROUPS.map(submenuOf) }]
    : [];
  return <ActionMenu label={label} icon={icon} groups={[leading.map(actionOf), nested, commands.map(actionOf)]} />;
}

export function TopBar(): ReactNode {
  const t = useT();
  const undo = useApp((state) => state.undo);
  const redo = useApp((state) => state.redo);
  const canRefresh = useApp(({ items }) => isAvailable(commandNamed('refresh'), items));
  return (
    <header className="top-bar">
      <IconButton
        label={t('command.openProject')}
        icon={<FolderOpenRegular />}
        onClick={() => runCommand('openProject')}
      />
      <IconButton label={t('command.save')} icon={<SaveRegular />} onClick={() => runCommand('save')} />
      <IconButton
        label={undo ? t('top.undo', { action: undo }) : t('command.undo')}
        icon={<ArrowUndoRegular />}
        disabled={!undo}
        onClick={() => runCommand('undo')}
      />
      <IconButton
        label={redo ? t('top.redo', { action: redo }) : t('command.redo')}
        icon={<ArrowRedoRegular />}
        disabled={!redo}
        onClick={() => runCommand('redo')}
      />
      <ToolbarDivider />
      <Button appearance="subtle" icon={<TableAddRegular />} onClick={() => runCommand('importData')}>
        {t('top.import')}
      </Button>
      <CommandMenu
        label={t('top.data')}
        icon={<TableSettingsRegular />}
        commands={[
          commandNamed('newDataset'),
          commandNamed('structure'),
          ...procedureCommands('data'),
          commandNamed('exportData'),
        ]}
      />
      <CommandMenu label={t('top.transform')} icon={<MathFormulaRegular />} commands={procedureCommands('transform')} />
      <CommandMenu
        label={t('top.analyze')}
        icon={<DataTrendingRegular />}
        leading={[commandNamed('guide')]}
        isAnalyze
        commands={[commandNamed('gesturePad'), commandNamed('applyModel')]}
      />
      <CommandMenu
        label={t('top.graphs')}
        icon={<DataPieRegular />}
        commands={[commandNamed('newChart'), commandNamed('newFigure'), commandNamed('exportFigures')]}
      />
      <ToolbarDivider />
      <IconButton
        label={t('command.refresh')}
        icon={<ArrowSyncRegular />}
        disabled={!canRefresh}
        onClick={() => runCommand('refresh')}
      />
      <IconButton label={t('command.showRecipe')} icon={<ScriptRegular />} onClick={() => runCommand('showRecipe')} />
      <button type="button" className="palette-button" onClick={() => runCommand('palette')}>
        <SearchRegular fontSize={16} />
        <span>{t('palette.search')}</span>
        <kbd>{shortcutText(COMMANDS.palette.keys)}</kbd>
      </button>
      <IconButton label={t('help')} icon={<QuestionCircleRegular />} onClick={() => runCommand('showHelp')} />
    </header>
  );
}
