import type { NameMatch } from '@shared/import/options';
import type { RefreshPreview, SourceChanges } from '@shared/ipc/recipe-requests';
import type { Message } from '@shared/locales/text';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { Banner } from '../controls/Banner';
import { ChoiceField } from '../controls/fields';

function Sentences({ sentences }: { sentences: Message[] }): ReactNode {
  const t = useT();
  return (
    <ul className="refresh-sentences">
      {sentences.map((sentence, index) => (
        <li key={index}>{t.text(sentence)}</li>
      ))}
    </ul>
  );
}

function Titled({ title, sentences }: { title: string; sentences: Message[] }): ReactNode {
  return (
    sentences.length > 0 && (
      <section aria-label={title}>
        <h3>{title}</h3>
        <Sentences sentences={sentences} />
      </section>
    )
  );
}

interface Matching {
  matchesOf: (id: number) => NameMatch[];
  onMatch: (id: number, matches: NameMatch[]) => void;
}

function Matches({ source: { id, unmatched }, matchesOf, onMatch }: Matching & { source: SourceChanges }): ReactNode {
  const t = useT();
  const matches = matchesOf(id);
  const rows = [
    ...matches.map(({ was, now }) => ({ name: was, chosen: now, candidates: [now] })),
    ...unmatched
      .filter(({ name }) => !matches.some(({ was }) => was === name))
      .map((own) => ({ ...own, chosen: undefined })),
  ];
  if (rows.length === 0) return null;
  const choose = (was: string, now: string | undefined): void =>
    onMatch(id, [...matches.filter((match) => match.was !== was), ...(now === undefined ? [] : [{ was, now }])]);
  return (
    <div className="refresh-matches" role="group" aria-label={t('refresh.matches')}>
      <p className="muted small">{t('refresh.matches.help')}</p>
      {rows.map(({ name, chosen, candidates }, index) => (
        <div key={index} className="refresh-match">
          <span className="ellipsis" title={name}>
            {name}
          </span>
          <span aria-hidden>→</span>
          <ChoiceField<string | undefined>
            bare
            label={t('refresh.nowCalled', { name })}
            value={chosen}
            choices={[undefined, ...candidates]}
            nameOf={(choice) => choice ?? t('refresh.noMatch')}
            onChange={(now) => choose(name, now)}
          />
        </div>
      ))}
    </div>
  );
}

/** What a refresh would do. */
export function RefreshChanges({ preview, ...matching }: Matching & { preview: RefreshPreview }): ReactNode {
  const t = useT();
  const { sources, misfits, broken, warnings, failure } = preview;
  return (
    <div className="refresh-changes" role="region" tabIndex={0} aria-label={t('refresh.changes')}>
      {failure && <Banner intent="error" text={failure} />}
      {sources.map((source) => (
        <section key={source.id} aria-label={source.name}>
          <h3>{source.name}</h3>
          {source.concerns.map((concern, index) => (
            <Banner key={index} intent="warning" text={concern} />
          ))}
          <Sentences sentences={source.changes} />
          {!failure && source.changes.length + source.concerns.length === 0 && <p>{t('refresh.same')}</p>}
          <Matches source={source} {...matching} />
        </section>
      ))}
      <Titled title={t('refresh.misfits')} sentences={misfits} />
      <Titled title={t('refresh.broken')} sentences={broken} />
      <Titled title={t('refresh.notes')} sentences={warnings} />
    </div>
  );
}
