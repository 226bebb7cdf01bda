import { structureInWords, type StructureInWords } from '@shared/structure/describe-structure';
import { findStructure } from '@shared/structure/find-structure';
import { structureColumns, type StructureChoice } from '@shared/structure/structure';
import { Dataset } from '../dataset/dataset';
import type { Project } from '../project';

/** Most edits leave the unit and time alone, and counting them again would slow typing in a large dataset. */
const latest = new WeakMap<Project, { key: string; words: StructureInWords }>();

/** The dataset's own structure in words, or the one that `choice` would give it. */
export async function describeStructure(
  project: Project,
  datasetId: number,
  choice?: Required<StructureChoice>,
): Promise<StructureInWords> {
  const dataset = Dataset.of(project, project.item(datasetId, 'dataset'));
  if (choice) {
    const table = await dataset.table(Object.values(choice).flat());
    return structureInWords({ ...table, structure: findStructure(table, choice) });
  }
  const names = structureColumns(dataset.structure);
  const key = dataset.structurePrint() + dataset.fingerprint(names);
  if (latest.get(project)?.key !== key)
    latest.set(project, { key, words: structureInWords(await dataset.table(names)) });
  return latest.get(project)!.words;
}
