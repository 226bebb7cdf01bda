import { Action } from '@main/project/action';
import { blobsInMemory } from '@main/project/blob-tables';
import { Blobs } from '@main/project/blobs';
import { Dataset } from '@main/project/dataset/dataset';
import { DatasetDraft } from '@main/project/dataset/draft';
import type { Layout } from '@main/project/dataset/layout';
import { pack, type Parcel } from '@main/project/dataset/parcel';
import type { SavedModel } from '@main/procedures/procedure';
import type { Reference } from '@main/project/journal';
import { UserError } from '@shared/errors';
import type { Source } from '@shared/output/result';
import type { Item } from '@shared/project/items';
import type { Table } from '@shared/table/table';
import type { Edition } from './import-edition';
import { DisplacedRows } from './misfits';

/** A replay's datasets and models, by name. The data is stored as in a project, so the same editing code serves both. */
export class Workbench {
  readonly blobs = new Blobs(blobsInMemory());
  readonly datasets = new Map<string, Item>();
  readonly models = new Map<string, SavedModel>();
  /** By the ids of their steps. */
  readonly results = new Map<string, Source>();
  /** The files that were read, by the dataset that each became. */
  readonly editions = new Map<string, Edition>();
  /** The datasets that the steps made or changed, the latest last. */
  readonly written = new Set<string>();

  private readonly displaced = new Map<string, DisplacedRows>();

  displacedIn(name: string): DisplacedRows {
    this.item(name);
    if (!this.displaced.has(name)) this.displaced.set(name, new DisplacedRows());
    return this.displaced.get(name)!;
  }

  has({ kind, name }: Reference): boolean {
    return { dataset: this.datasets, model: this.models, result: this.results }[kind].has(name);
  }

  item(name: string): Item {
    const item = this.datasets.get(name);
    if (!item) throw new UserError('recipe.noDataset', { name });
    return item;
  }

  dataset(name: string): Dataset {
    return Dataset.of(this, this.item(name));
  }

  model(name: string): SavedModel {
    const model = this.models.get(name);
    if (!model) throw new UserError('recipe.noModel', { name });
    return model;
  }

  result(id: string): Source {
    const result = this.results.get(id);
    if (!result) throw new UserError('recipe.noSuchId', { id });
    return result;
  }

  async load(name: string, layOut: (action: Action) => Promise<Layout>): Promise<void> {
    await this.act(name, async (action) => action.add('dataset', name, await layOut(action)));
  }

  async put(name: string, table: Table): Promise<void> {
    await this.load(name, (action) => DatasetDraft.layOut(action, table));
    this.noteWritten(name);
  }

  /** If `change` throws, the dataset stays as it was. */
  async revise(name: string, change: (draft: DatasetDraft) => unknown): Promise<void> {
    await this.act(name, (action) => DatasetDraft.revise(action, this.item(name), change));
    this.noteWritten(name);
  }

  /** Returns what puts the datasets, models and results back as they are now. */
  checkpoint(): () => void {
    const [datasets, models, written] = [[...this.datasets], [...this.models], [...this.written]];
    const results = [...this.results];
    return () => {
      for (const kept of [this.datasets, this.models, this.results, this.written]) kept.clear();
      for (const [id, result] of results) this.results.set(id, result);
      for (const [name, item] of datasets) this.datasets.set(name, item);
      for (const [name, model] of models) this.models.set(name, model);
      for (const name of written) this.written.add(name);
    };
  }

  async parcels(): Promise<Map<string, Parcel>> {
    const parcels = new Map<string, Parcel>();
    for (const name of this.written) parcels.set(name, await pack(this.blobs, this.item(name)));
    return parcels;
  }

  private noteWritten(name: string): void {
    this.written.delete(name);
    this.written.add(name);
  }

  private async act(name: string, work: (action: Action) => Promise<Item>): Promise<void> {
    const action = new Action(this.blobs, []);
    this.datasets.set(name, await work(action));
    this.blobs.remove(action.finish('')?.released ?? []);
  }
}
