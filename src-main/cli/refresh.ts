import type { Project } from '@main/project/project';
import { sourcesOf } from '@main/recipes/plans';
import { UserError } from '@shared/errors';
import type { NameMatch } from '@shared/import/options';
import type { RefreshPreview, SourceChanges, SourceChoice } from '@shared/ipc/recipe-requests';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { withEditions } from '@shared/recipes/editions';
import type { OptionValues } from 'commander';
import { matchesIn } from './match-flag';

/** The files go to the imports in order, or are all stacked if there is only one. */
export function shareOut(data: string[], count: number): (string[] | undefined)[] {
  if (count === 1 && data.length > 0) return [data];
  if (data.length > count) throw new UserError('cli.replay.tooManyFiles', { count });
  return data.map((file) => [file]);
}

export function withMatches(kept: NameMatch[] = [], flags: OptionValues): NameMatch[] {
  const given = matchesIn(flags);
  return [...kept.filter(({ now }) => !given.some((own) => own.now === now)), ...given];
}

export function chosenSources(project: Project, data: string[], flags: OptionValues): SourceChoice[] {
  const sources = sourcesOf(project);
  const shares = shareOut(data, sources.length);
  return sources
    .map(({ id, paths, matches }, index) => ({
      id,
      paths: withEditions(paths, shares[index] ?? paths),
      matches: withMatches(matches, flags),
    }))
    .filter(({ paths }) => paths.length > 0);
}

function matchHint(sources: SourceChanges[]): Text {
  const [first] = sources.flatMap(({ unmatched }) => unmatched);
  return first ? message('cli.replay.matchHint', { name: first.name, candidate: first.candidates[0] }) : '';
}

/** What the refresh changes in each dataset, a sentence to a line. */
export function changeSentences({ sources }: RefreshPreview): Message[] {
  return sources.flatMap((source) => {
    const { name, changes, concerns, unmatched } = source;
    const names = unmatched.map((own) => own.name);
    const all = [
      ...concerns,
      ...changes,
      ...sentenceIf(names.length > 0, 'cli.replay.unmatched', { names, hint: matchHint([source]) }),
    ];
    return (all.length > 0 ? all : [message('refresh.same')]).map((text) =>
      message('cli.replay.inSource', { name, text }),
    );
  });
}

/** Throws unless the refresh can be done, and the flags agree to all that needs it. */
export function checkConsent({ sources, broken, failure }: RefreshPreview, flags: OptionValues): void {
  const hint = matchHint(sources);
  if (failure) throw new UserError('cli.replay.failed', { reason: failure, hint });
  const [first] = [...sources.flatMap(({ concerns }) => concerns), ...broken];
  if (first && !flags.acceptChanges) throw new UserError('cli.replay.concerns', { first, hint });
}
