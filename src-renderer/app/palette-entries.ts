import { allCommands, isAvailable, PROCEDURE_PREFIX, type Command } from '@shared/commands';
import { GOAL_NAMES } from '@shared/guide/goal-names';
import { equivalents, namesOf, titleWithChoices, type Equivalent } from '@shared/help/equivalents';
import { searchIn, wordingsOf } from '@shared/help/search';
import { synonyms } from '@shared/help/synonyms';
import type { MessageKey } from '@shared/locales/catalogue';
import { message } from '@shared/locales/text';
import { inLanguage } from '@shared/locales/translate';
import { helpOf } from '@shared/procedures/option-text';
import { declarationOf, declarations } from '@shared/procedures/registry';
import type { Item } from '@shared/project/items';
import { runCommand } from './commands';
import type { Translator } from './language';
import { openProcedure } from './open-procedure';
import { openDialog, openHelp } from './store';

export interface PaletteEntry {
  label: string;
  detail: string;
  keys?: string;
  /** What finds it, in either language: its names, and less directly its description. */
  names: string[];
  description?: string[];
  run: () => void;
}

function described(label: MessageKey, t: Translator, run: () => void): PaletteEntry {
  const names = wordingsOf(message(label));
  return { label: t(label), detail: t.text(helpOf(label)), names, description: wordingsOf(helpOf(label)), run };
}

function commandEntry({ id, label, keys }: Command, t: Translator): PaletteEntry {
  const procedure = id.startsWith(PROCEDURE_PREFIX) && id.slice(PROCEDURE_PREFIX.length);
  const entry = described(label, t, () => (procedure ? openProcedure(procedure) : runCommand(id)));
  return { ...entry, keys, names: [id, ...entry.names] };
}

function equivalentEntry(row: Equivalent, t: Translator): PaletteEntry {
  const { procedure, options, spss, matlab } = row;
  return {
    label: titleWithChoices(row, t.language),
    detail: [matlab.join(', '), spss && inLanguage(spss, t.language)].filter(Boolean).join(' · '),
    names: namesOf(row),
    run: () => openProcedure(procedure, options),
  };
}

function synonymEntry(row: (typeof synonyms)[number], t: Translator): PaletteEntry {
  const { procedure, options, names } = row;
  const entry = described(declarationOf(procedure).title, t, () => openProcedure(procedure, options));
  return { ...entry, label: titleWithChoices(row, t.language), names, description: [] };
}

/** Commands, and once something is typed also synonyms, goals, other programs' names and help pages. */
export function paletteEntries(query: string, items: Item[], t: Translator): PaletteEntry[] {
  const typed = query.trim();
  // A procedure that is asked for by name can ask for its data in turn.
  const isOffered = (command: Command): boolean =>
    command.id !== 'palette' &&
    (isAvailable(command, items) || (typed !== '' && command.id.startsWith(PROCEDURE_PREFIX)));
  const commands = allCommands()
    .filter(isOffered)
    .toSorted((a, b) => Number(b.id === 'guide') - Number(a.id === 'guide'))
    .map((command) => commandEntry(command, t));
  if (!typed) return commands;

  const goals = GOAL_NAMES.map((goal) => described(`goal.${goal}`, t, () => openDialog({ type: 'guide', goal })));
  const helpPages = declarations.map(({ id, title }): PaletteEntry => {
    const label = message('help.on', { title: message(title) });
    return { label: t.text(label), detail: '', names: wordingsOf(label), run: () => openHelp(id) };
  });
  const others = [...synonyms.map((row) => synonymEntry(row, t)), ...equivalents.map((row) => equivalentEntry(row, t))];
  const found = searchIn(
    [...commands, ...others, ...goals, ...helpPages],
    query,
    [({ names }) => names],
    ({ description = [] }) => description,
  );
  return found.filter(({ label }, index) => found.findIndex((other) => other.label === label) === index);
}
