import { runStep } from '@main/recipes/record';
import { printRecipe, saveRecipe } from '@main/recipes/text';
import type { Language } from '@shared/locales/text';
import { declarationOf } from '@shared/procedures/registry';
import { DEFAULT_KEEP } from '@shared/project/items';
import { freeName } from '@shared/table/variable';
import type { RunOnFiles } from './project';

/** The imports and the run of one command. */
export function saveRunAsRecipe(
  path: string,
  { run, given, source, others, model }: RunOnFiles,
  language: Language,
): Promise<void> {
  const imports = source ? [source.step] : [];
  const options = { ...run.result.options };
  for (const [option, { step }] of Object.entries(others)) {
    const as = freeName(step.as, new Set(imports.map((other) => other.as)));
    imports.push({ ...step, as });
    options[option] = as;
  }
  if (model) options[model.option] = model.step.model;
  const step = runStep(declarationOf(run.result.procedure), source?.step.as, given, options, DEFAULT_KEEP);
  return saveRecipe({
    path,
    text: printRecipe({ steps: [...imports, ...(model ? [model.step] : []), step], language }),
  });
}
