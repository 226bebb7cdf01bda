// The networks that come with Almanac. scripts/train-forecaster.mjs writes weights.json, and credits their data in it.
import { fingerprintsOf } from './fingerprints';
import stored from './weights.json?raw';

/** Both parts are little-endian bytes in base64. */
export interface StoredNetwork {
  weights: string;
  /** The fingerprints of the Chinese series that the other networks learnt from, and this one never saw. */
  unseen: string;
}

const bytesOf = (text: string): ArrayBuffer => Uint8Array.from(Buffer.from(text, 'base64')).buffer;

const { networks, lastYear, worldSeries, chineseSeries } = JSON.parse(stored) as Record<
  'lastYear' | 'worldSeries' | 'chineseSeries',
  number
> & { networks: StoredNetwork[] };
const weights = networks.map((network) => new Float32Array(bytesOf(network.weights)));
const unseen = networks.map((network) => new Set(new Int32Array(bytesOf(network.unseen))));

export const TRAINING = { lastYear, worldSeries, chineseSeries, networks: networks.length };

/** All the networks, or for a series that some have learnt from, the one that has not. */
export function networksFor(history: Float64Array): Float32Array[] {
  const prints = fingerprintsOf(history);
  const matches = unseen.map((own) => prints.filter((print) => own.has(print)).length);
  const most = Math.max(...matches);
  return most === 0 ? weights : [weights[matches.indexOf(most)]];
}
