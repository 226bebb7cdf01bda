import { Button, Input } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import { byMenu, searchSubjects, subjects } from '@shared/help/help';
import { Fragment, useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { openProcedure } from '../app/open-procedure';
import { closeHelp, EQUIVALENTS_PAGE, openHelp, useApp } from '../app/store';
import { Modal } from '../controls/Modal';
import { keepInView } from '../controls/in-view';
import { ChapterPage } from './ChapterPage';
import { EquivalentsPage } from './EquivalentsPage';
import { leaveHelpFor, useCanLeave } from './leave-help';
import { TopicPage } from './TopicPage';
import { chapters, searchChapters } from './user-guide';
import './help.css';

/** It lies over any open wizard, which keeps its settings meanwhile. */
export default function Help({ page }: { page: string }): ReactNode {
  const t = useT();
  const [query, setQuery] = useState('');
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => () => void setTimeout(() => document.activeElement === document.body && opener?.focus()), [opener]);
  const canLeave = useCanLeave();
  const isBeneath = useApp(({ dialog }) => dialog && ('procedure' in dialog ? dialog.procedure : dialog.type) === page);
  const subject = subjects.find(({ id }) => id === page);
  const groups = query.trim() ? [{ menu: '', members: searchSubjects(query) }] : byMenu(subjects);
  const chapter = chapters.find(({ id }) => id === page);
  const listed = searchChapters(query);
  const pages = [
    ...listed.map(({ id }) => id),
    EQUIVALENTS_PAGE,
    ...groups.flatMap(({ members }) => members.map(({ id }) => id)),
  ];

  const search = (typed: string): void => {
    setQuery(typed);
    // The table of equivalents is filtered where it stands.
    if (page === EQUIVALENTS_PAGE || !typed.trim()) return;
    const [inGuide, inTopics] = [searchChapters(typed), searchSubjects(typed)];
    const [best] = chapter ? [...inGuide, ...inTopics] : [...inTopics, ...inGuide];
    if (best) openHelp(best.id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    openHelp(pages[(pages.indexOf(page) + step + pages.length) % pages.length]);
  };
  const entry = (id: string, title: string): ReactNode => (
    <div
      key={id}
      id={`help-${id}`}
      role="option"
      aria-selected={id === page}
      ref={id === page ? keepInView : undefined}
      onClick={() => openHelp(id)}
    >
      {title}
    </div>
  );

  const footer = (
    <>
      {subject && (
        <Button
          appearance="primary"
          disabled={!isBeneath && !canLeave}
          onClick={() => (isBeneath ? closeHelp() : leaveHelpFor(() => openProcedure(page)))}
        >
          {t(isBeneath ? 'help.backToWizard' : 'help.open')}
        </Button>
      )}
      <Button onClick={closeHelp}>{t('button.close')}</Button>
    </>
  );
  return (
    <Modal title={t('help')} width={1120} height={820} footer={footer} onClose={closeHelp}>
      <div className="two-panes">
        <div className="stack">
          <Input
            autoFocus
            role="combobox"
            aria-expanded
            aria-controls="help-pages"
            aria-activedescendant={pages.includes(page) ? `help-${page}` : undefined}
            aria-label={t('help.search')}
            placeholder={t('help.search')}
            contentBefore={<SearchRegular />}
            value={query}
            onKeyDown={onKeyDown}
            onChange={(_, { value }) => search(value)}
          />
          <div id="help-pages" role="listbox" tabIndex={0} aria-label={t('help.pages')} onKeyDown={onKeyDown}>
            {listed.length > 0 && (
              <p className="muted small" aria-hidden>
                {t('command.showUserGuide')}
              </p>
            )}
            {listed.map(({ id, editions }) => entry(id, editions[t.language].title))}
            {entry(EQUIVALENTS_PAGE, t('command.showEquivalents'))}
            {groups.map(({ menu, members }) => (
              <Fragment key={t.text(menu)}>
                <p className="muted small" aria-hidden>
                  {members.length > 0 ? t.text(menu) : listed.length === 0 && t('help.nothing')}
                </p>
                {members.map(({ id, title }) => entry(id, t(title)))}
              </Fragment>
            ))}
          </div>
        </div>
        <article key={page} className="help-page" tabIndex={0}>
          {chapter && <ChapterPage chapter={chapter} />}
          {subject && <TopicPage subject={subject} />}
          {page === EQUIVALENTS_PAGE && <EquivalentsPage query={query} />}
        </article>
      </div>
    </Modal>
  );
}
