import { Dialog, DialogSurface, Input } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { allCommands, isAvailable, type Command } from '@shared/commands';
import { LANGUAGES, message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { helpOf } from '@shared/procedures/option-text';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { runCommand, shortcutText } from './commands';
import { useT } from './language';
import { closeDialog, useApp } from './store';

/** Matches in either language, titles ahead of descriptions. */
function search(commands: Command[], query: string): Command[] {
  const words = query.toLowerCase().split(/\s+/);
  const mentions = ({ id, label }: Command, inHelp: boolean): boolean => {
    const texts = LANGUAGES.map((language) => translate(inHelp ? helpOf(label) : message(label), language));
    return words.every((word) => [id, ...texts].join(' ').toLowerCase().includes(word));
  };
  return [...new Set([false, true].flatMap((inHelp) => commands.filter((command) => mentions(command, inHelp))))];
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function Palette(): ReactNode {
  const t = useT();
  const items = useApp((state) => state.items);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const found = search(
    allCommands().filter((command) => command.id !== 'palette' && isAvailable(command, items)),
    query,
  );

  const choose = ({ id }: Command): void => {
    closeDialog();
    // After this dialog's text box has gone, or Undo would apply to it.
    setTimeout(() => runCommand(id));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || found.length === 0) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + found.length) % found.length);
    else if (event.key === 'Enter') choose(found[active]);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog open onOpenChange={closeDialog} surfaceMotion={null}>
      <DialogSurface className="palette" aria-label={t('command.palette')} backdropMotion={null}>
        <Input
          autoFocus
          role="combobox"
          aria-expanded
          aria-controls="palette-list"
          aria-activedescendant={found.length > 0 ? `palette-${active}` : undefined}
          aria-label={t('palette.search')}
          placeholder={t('palette.search')}
          contentBefore={<SearchRegular />}
          value={query}
          onKeyDown={onKeyDown}
          onChange={(_, { value }) => {
            setQuery(value);
            setActive(0);
          }}
        />
        <div id="palette-list" role="listbox" aria-label={t('command.palette')} className="palette-list">
          {found.map((command, index) => (
            <div
              key={command.id}
              id={`palette-${index}`}
              role="option"
              aria-selected={index === active}
              ref={index === active ? keepInView : undefined}
              onClick={() => choose(command)}
            >
              <span>{t(command.label)}</span>
              <span className="muted ellipsis">{t.text(helpOf(command.label))}</span>
              {command.keys && <kbd>{shortcutText(command.keys)}</kbd>}
            </div>
          ))}
        </div>
        {found.length === 0 && <p className="muted">{t('palette.nothing')}</p>}
      </DialogSurface>
    </Dialog>
  );
}
