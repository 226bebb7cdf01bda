// When a result is made again, a table or figure may come under another id, and must keep what the user did with it.
import type { Result } from '@shared/output/result';
import type { StoredResult } from '@shared/project/items';
import { repointed } from '@shared/report/content';
import { mainParts } from '@shared/report/main-parts';
import { withEdit, type Presentation } from '@shared/report/presentation';
import type { Action } from './action';
import { readReport, storeReport } from './report';

/** By the old id. Undefined for a part that has none, and is to go. */
type Heirs = Map<string, string | undefined>;

const idsOf = ({ blocks }: Result): string[] => blocks.map(({ id }) => id);

/** An id such as `histogram:age` changes when its variable is renamed. */
function renamedParts(before: Result, after: Result, renames: [string, string][]): Map<string, string> {
  const [had, has] = [before, after].map((result) => new Set(idsOf(result)));
  const heirs = [...had]
    .filter((id) => !has.has(id))
    .flatMap((id): [string, string][] => {
      const stem = id.slice(0, id.indexOf(':') + 1);
      const follow = (name: string, [from, to]: [string, string]): string => name.replace(from, () => to);
      const tries = [...renames.map((rename) => [rename]), renames];
      const heir = tries
        .map((own) => stem + own.reduce(follow, id.slice(stem.length)))
        .find((own) => has.has(own) && !had.has(own));
      return heir === undefined ? [] : [[id, heir]];
    });
  return new Map(heirs);
}

function repoint(action: Action, id: number, heirs: Heirs, renamed: Heirs): void {
  const { title, body } = repointed(readReport(action), {
    address: ({ of, part }) => ({ of, part: (of === id && heirs.get(part ?? '')) || part }),
    live: (live) => ('part' in live && live.of === id ? { ...live, part: renamed.get(live.part) ?? live.part } : live),
  });
  const goes = (part = ''): boolean => heirs.has(part) && heirs.get(part) === undefined;
  storeReport(action, {
    title,
    body: body?.filter((node) => !(node.type === 'part' && node.of === id && goes(node.part))),
  });
}

/** Follows the `renames` of variables, in the report and in the presentation, which it returns. */
export function followRenamedParts(
  action: Action,
  id: number,
  { result: before, presentation }: StoredResult,
  after: Result,
  renames: [string, string][],
): Presentation | undefined {
  const heirs = renamedParts(before, after, renames);
  if (heirs.size === 0) return presentation;
  repoint(action, id, heirs, heirs);
  const follow = (part: string): string => heirs.get(part) ?? part;
  const parts = Object.entries(presentation?.parts ?? {}).map(([part, edit]) => [follow(part), edit]);
  return presentation && { ...presentation, order: presentation.order?.map(follow), parts: Object.fromEntries(parts) };
}

/** Another test or method has another main table or figure, which takes over the old one's place, or its absence. */
export function passOnMainParts(
  action: Action,
  id: number,
  { result, presentation }: StoredResult,
  next: Result,
): Presentation | undefined {
  const [before, after] = [result, next].map(mainParts);
  const come = after.tables.filter((part) => !before.tables.includes(part));
  const gone = before.tables.filter((part) => !after.tables.includes(part));
  const pairs = [...gone.map((part, place) => [part, come.at(place)]), [before.figure, after.figure]];
  const heirs: Heirs = new Map();
  let passed = presentation;
  for (const [part, heir] of pairs) {
    if (part === undefined || part === heir) continue;
    const { hidden } = presentation?.parts?.[part] ?? {};
    if (idsOf(next).includes(part) && (hidden === false || heir === undefined)) continue;
    heirs.set(part, heir);
    if (hidden && heir !== undefined) passed = withEdit(passed ?? {}, heir, { hidden });
  }
  repoint(action, id, heirs, new Map());
  return passed;
}
