import { isDeepStrictEqual } from 'node:util';
import type { Traced } from '@main/project/graph';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Option } from '@shared/procedures/declaration';
import { spellSetting } from '@shared/procedures/methods';
import { declarationOf } from '@shared/procedures/registry';
import { version } from '../../package.json';

/** The settings that a run left to their defaults, and that another release has since changed. */
export function changedDefaults({ settled: before }: Traced, { step, settled: now }: Traced): Message[] {
  if (step.do !== 'run' || !before || !now) return [];
  const applies = (spec: Option): boolean => spec.when?.({ ...now.options, ...step.options }) ?? true;
  const changes = Object.entries(declarationOf(step.procedure).options).flatMap(([name, spec]): Text[] => {
    const [was, is] = [
      spec.kind === 'boolean' ? (before.options[name] ?? spec.formerly) : before.options[name],
      now.options[name],
    ];
    if (was === undefined || is === undefined || isDeepStrictEqual(was, is) || !applies(spec)) return [];
    const values = { name: message(spec.label), was: spellSetting(was, spec), now: spellSetting(is, spec) };
    return [message('refresh.changedDefault', values)];
  });
  return sentenceIf(changes.length > 0, 'refresh.changedDefaults', { release: before.release, changes });
}

/** A release may also have corrected a method without changing any setting. */
export function otherReleases(earlier: Traced[]): Message[] {
  const releases = [...new Set(earlier.flatMap(({ settled }) => settled?.release ?? []))].filter(
    (own) => own !== version,
  );
  return sentenceIf(releases.length > 0, 'refresh.otherRelease', { releases, version });
}
