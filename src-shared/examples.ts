import type { MessageKey } from './locales/catalogue';
import type { RawOptions } from './procedures/declaration';
import type { Role } from './table/variable';

/** A data file with an analysis that is ready to run. */
export interface Example {
  id: string;
  /** Its summary is the message `TITLE.help`. */
  title: MessageKey;
  /** In resources/examples. */
  file: string;
  /** What a CSV file cannot say about its columns. */
  variables?: Record<string, { label?: MessageKey; unit?: string; role?: Role }>;
  procedure: string;
  options: RawOptions;
}

export const examples: Example[] = [
  {
    id: 'midges',
    title: 'example.midges',
    file: 'midges.csv',
    variables: {
      antenna: { label: 'example.midges.antenna', unit: 'mm' },
      wing: { label: 'example.midges.wing', unit: 'mm' },
      species: { label: 'example.midges.species', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['species'] },
  },
  {
    id: 'building-cost',
    title: 'example.building',
    file: 'building-cost.csv',
    variables: {
      floor_area: { label: 'example.building.floorArea', unit: 'm²' },
      storeys: { label: 'example.building.storeys' },
      storey_height: { label: 'example.building.storeyHeight', unit: 'm' },
      basements: { label: 'example.building.basements' },
      soil_bearing: { label: 'example.building.soilBearing', unit: 'kPa' },
      seismic_intensity: { label: 'example.building.seismicIntensity' },
      structure: { label: 'example.building.structure' },
      finish: { label: 'example.building.finish' },
      cost: { label: 'example.building.cost', unit: '¥/m²', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['cost'] },
  },
];
