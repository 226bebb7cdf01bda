import { writeWhole } from '@main/formats/write-file';
import { runProcedure, type ProcedureRun } from '@main/procedures/run-procedure';
import { UserError } from '@shared/errors';
import { applyLiveChange } from '@shared/formula/live';
import {
  isLab,
  modelOption,
  needsDataset,
  outlineOfTable,
  resultsOption,
  type Declaration,
  type RawOptions,
} from '@shared/procedures/declaration';
import { flagOf, helpOf } from '@shared/procedures/option-text';
import { declarationOf, declarations } from '@shared/procedures/registry';
import { columnsNamed, resolveOptions, rolesOf } from '@shared/procedures/resolve-options';
import { structureColumns } from '@shared/structure/structure';
import { selectedRows, takeRows } from '@shared/table/rows';
import { tableOf, type Table } from '@shared/table/table';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Command, OptionValues } from 'commander';
import { addImportFlags, readDataFile, saysNone } from './data-file';
import { addJobFlags, jobContextFor } from './job-flags';
import { readOtherTables } from './other-tables';
import { checkOutputs } from './paths';
import { saveData } from './save-data';
import { addProcedureFlags, optionsFromFlags } from './procedure-flags';
import { renderResult, resultJson } from './render-text';
import type { Terminal } from './terminal';

function dataToSave(run: ProcedureRun, source: Table): Table {
  if (run.table) return run.table;
  if (run.change) {
    const changed = applyLiveChange(source, run.change);
    // Leaving rows out is the point of such a command, and calls for no warning.
    return run.change.rowFlags ? takeRows(changed, selectedRows(changed)) : changed;
  }
  if (run.savedColumns) return tableOf(run.savedColumns);
  throw new UserError('cli.noData', { procedure: run.result.procedure });
}

/** A wizard shows its default inputs before it runs, and a command cannot. */
function inputsLeftOut(declaration: Declaration, given: RawOptions, options: RawOptions, table: Table): Message[] {
  const roles = rolesOf(declaration);
  const [, byDefault] = roles.find(([role, { fallback }]) => fallback === 'inputs' && !given[role]) ?? [];
  const used = new Set([...columnsNamed(declaration, options), ...structureColumns(table.structure)]);
  const names = table.columns.flatMap(({ name, type }) =>
    byDefault?.accepts.includes(type) && !used.has(name) ? name : [],
  );
  return sentenceIf(names.length > 0, 'cli.inputsLeftOut', { names });
}

async function execute(
  declaration: Declaration,
  file: string | undefined,
  flags: OptionValues,
  terminal: Terminal,
): Promise<void> {
  const procedure = declaration.id;
  if (file === undefined && needsDataset(declaration)) throw new UserError('cli.needsData', { procedure });
  if (file !== undefined && isLab(declaration) && rolesOf(declaration).length === 0)
    throw new UserError('lab.takesNoData', { procedure });
  const isOfResults = resultsOption(declaration) !== undefined;
  if (isOfResults && (file !== undefined || !flags.project)) throw new UserError('cli.needsResults', { procedure });
  if (flags.saveModel && !declaration.makesModel) throw new UserError('cli.noModel', { procedure });
  const seconds = Object.entries(declaration.options).flatMap(([name, { kind }]) =>
    kind === 'dataset' || kind === 'model' ? [flags[name]] : [],
  );
  const context = jobContextFor(flags, terminal);
  await checkOutputs([flags.saveModel, flags.saveData, flags.saveRecipe], [file, ...seconds], flags.project);
  const isDuration = rolesOf(declaration).some(([, spec]) => spec.isDuration);
  const dataFlags = isDuration ? { ...flags, time: undefined } : flags;
  const imported = file === undefined ? undefined : await readDataFile(file, dataFlags, terminal);
  const table = imported?.table ?? tableOf([]);
  const { named, results } = isOfResults
    ? await (await import('./results')).readResults(declaration, flags, terminal)
    : {};
  const given = {
    ...optionsFromFlags(
      declaration,
      saysNone(dataFlags.time) ? { ...flags, time: undefined } : flags,
      table.columns.map(({ name }) => name),
    ),
    ...named,
  };
  const options = resolveOptions(declaration, given, outlineOfTable(table), flagOf);
  const others = await readOtherTables(declaration, options, flags, terminal);
  const tables = Object.fromEntries(Object.entries(others).map(([option, other]) => [option, other.table]));

  const option = modelOption(declaration);
  const model =
    option === undefined
      ? undefined
      : await (await import('./model-file')).readModelFile(option, options[option] as string);

  const run = await runProcedure(
    { procedure, table, options, tables, results, model: model?.model.content, language: terminal.language },
    context,
  );

  if (flags.saveModel && !run.model) throw new UserError('cli.noModel', { procedure });
  if (flags.saveData) await saveData(dataToSave(run, table), flags.saveData, terminal);
  if (flags.saveModel) await writeWhole(flags.saveModel, JSON.stringify(run.model?.content));
  const done = { run, given, source: imported, others, model };
  if (flags.saveRecipe)
    await (await import('./save-recipe')).saveRunAsRecipe(flags.saveRecipe, done, terminal.language);
  if (flags.project) await (await import('./project')).addToProject(flags.project, done, terminal.language);

  const warnings = [
    ...(imported?.warnings ?? []),
    ...inputsLeftOut(declaration, given, options, table),
    ...run.result.warnings,
  ];
  if (flags.json) {
    return terminal.print(JSON.stringify(resultJson({ ...run.result, warnings }, terminal)));
  }
  terminal.warn(warnings);
  return terminal.print(renderResult(run.result, terminal, Boolean(flags.full)));
}

function addProcedureCommand(run: Command, declaration: Declaration, args: string[], terminal: Terminal): void {
  const command = run
    .command(`${declaration.id} [data]`)
    .allowUnknownOption(false)
    .allowExcessArguments(false)
    .summary(terminal.text(message(declaration.title)))
    .description(terminal.text(helpOf(declaration.title)));
  // Setting up every procedure's flags would take longer than most commands do.
  if (!args.includes(declaration.id)) return;
  addProcedureFlags(command, declaration, terminal);
  if (!('seed' in declaration.options)) command.option('--seed <n>', terminal.word('cli.run.seed'));
  addImportFlags(command, terminal)
    .option('--save-model <file>', terminal.word('cli.run.saveModel'))
    .option('--save-data <file>', terminal.word('cli.run.saveData'))
    .option('--save-recipe <file>', terminal.word('cli.run.saveRecipe'))
    .option('--project <file>', terminal.word('cli.run.project'));
  addJobFlags(command, terminal).action((file: string | undefined, flags: OptionValues) =>
    execute(declaration, file, flags, terminal),
  );
}

export function addRunCommand(program: Command, args: string[], terminal: Terminal): Command {
  const run = program.command('run').usage('<procedure> [data] [options]').description(terminal.word('cli.run'));
  for (const declaration of declarations) addProcedureCommand(run, declaration, args, terminal);
  // Reached only when the first argument is no procedure's name.
  return run
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      if (run.args.length > 0) declarationOf(run.args[0]);
      throw new UserError('cli.needsProcedure', { ids: declarations.map(({ id }) => id) });
    });
}
