import type { Result } from '@shared/output/result';
import { declarationOf } from '@shared/procedures/registry';

/** The command line names a second table by its path. In a project, the methods call it what the options do. */
export function withDatasetsNamed(result: Result): Result {
  const declaration = declarationOf(result.procedure);
  const names = Object.entries(declaration.options).flatMap(([option, { kind }]) =>
    kind === 'dataset' ? [[option, result.options[option] as string] as const] : [],
  );
  if (names.length === 0) return result;
  const methods = result.methods.map((sentence) =>
    sentence.key === declaration.methods
      ? { ...sentence, values: { ...sentence.values, ...Object.fromEntries(names) } }
      : sentence,
  );
  return { ...result, methods };
}
