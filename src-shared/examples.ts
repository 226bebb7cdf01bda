import { learnerExamples } from './learner-examples';
import type { MessageKey } from './locales/catalogue';
import { pictureExamples } from './picture-examples';
import type { RawOptions } from './procedures/declaration';
import { statisticsExamples } from './statistics-examples';
import { survivalAndTextExamples } from './survival-and-text-examples';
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
  /** Steps that are run on the data when the example opens. */
  before?: { procedure: string; options: RawOptions }[];
  procedure: string;
  options: RawOptions;
}

const products = Array.from({ length: 40 }, (_, index) => `P${String(index + 1).padStart(2, '0')}`);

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
  {
    id: 'transformer-gases',
    title: 'example.gases',
    file: 'transformer-gases.csv',
    variables: {
      H2: { label: 'example.gases.H2', unit: 'µL/L' },
      CH4: { label: 'example.gases.CH4', unit: 'µL/L' },
      C2H6: { label: 'example.gases.C2H6', unit: 'µL/L' },
      C2H4: { label: 'example.gases.C2H4', unit: 'µL/L' },
      C2H2: { label: 'example.gases.C2H2', unit: 'µL/L' },
      fault: { label: 'example.gases.fault', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['fault'], pca: 5, hidden: [13] },
  },
  {
    id: 'height-anomaly',
    title: 'example.height',
    file: 'height-anomaly.csv',
    variables: {
      northing: { label: 'example.height.northing', unit: 'm' },
      easting: { label: 'example.height.easting', unit: 'm' },
      anomaly: { label: 'example.height.anomaly', unit: 'm', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['anomaly'], explain: ['learning-curve', 'response-map'] },
  },
  {
    id: 'line-cost',
    title: 'example.line',
    file: 'line-cost.csv',
    variables: {
      voltage: { label: 'example.line.voltage', unit: 'kV' },
      circuits: { label: 'example.line.circuits' },
      length: { label: 'example.line.length', unit: 'km' },
      conductor_area: { label: 'example.line.conductorArea', unit: 'mm²' },
      bundle: { label: 'example.line.bundle' },
      wind_speed: { label: 'example.line.windSpeed', unit: 'm/s' },
      ice: { label: 'example.line.ice', unit: 'mm' },
      mountain_share: { label: 'example.line.mountainShare', unit: '%' },
      rock_share: { label: 'example.line.rockShare', unit: '%' },
      tension_share: { label: 'example.line.tensionShare', unit: '%' },
      haul_distance: { label: 'example.line.haulDistance', unit: 'km' },
      altitude: { label: 'example.line.altitude', unit: 'm' },
      steel_price: { label: 'example.line.steelPrice', unit: '¥/t' },
      transport: { label: 'example.line.transport', unit: '10⁴ ¥/km', role: 'target' },
      earthwork: { label: 'example.line.earthwork', unit: '10⁴ ¥/km', role: 'target' },
      foundations: { label: 'example.line.foundations', unit: '10⁴ ¥/km', role: 'target' },
      towers: { label: 'example.line.towers', unit: '10⁴ ¥/km', role: 'target' },
      stringing: { label: 'example.line.stringing', unit: '10⁴ ¥/km', role: 'target' },
      fittings: { label: 'example.line.fittings', unit: '10⁴ ¥/km', role: 'target' },
      total: { label: 'example.line.total', unit: '10⁴ ¥/km', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['transport', 'earthwork', 'foundations', 'towers', 'stringing', 'fittings', 'total'] },
  },
  {
    id: 'liver-fibrosis',
    title: 'example.liver',
    file: 'liver-fibrosis.csv',
    variables: {
      age: { label: 'example.liver.age' },
      sex: { label: 'example.liver.sex' },
      bmi: { label: 'example.liver.bmi', unit: 'kg/m²' },
      ALT: { label: 'example.liver.ALT', unit: 'U/L' },
      AST: { label: 'example.liver.AST', unit: 'U/L' },
      GGT: { label: 'example.liver.GGT', unit: 'U/L' },
      platelets: { label: 'example.liver.platelets', unit: '10⁹/L' },
      albumin: { label: 'example.liver.albumin', unit: 'g/L' },
      fibrosis: { label: 'example.liver.fibrosis', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['fibrosis'], positive: 'yes', explain: ['importance', 'calibration'] },
  },
  {
    id: 'steel-strip',
    title: 'example.steel',
    file: 'steel-strip.csv',
    variables: {
      C: { label: 'example.steel.C', unit: '%' },
      Si: { label: 'example.steel.Si', unit: '%' },
      Mn: { label: 'example.steel.Mn', unit: '%' },
      Nb: { label: 'example.steel.Nb', unit: '%' },
      thickness: { label: 'example.steel.thickness', unit: 'mm' },
      finishing: { label: 'example.steel.finishing', unit: '°C' },
      coiling: { label: 'example.steel.coiling', unit: '°C' },
      yield_strength: { label: 'example.steel.yieldStrength', unit: 'MPa', role: 'target' },
      tensile_strength: { label: 'example.steel.tensileStrength', unit: 'MPa', role: 'target' },
      elongation: { label: 'example.steel.elongation', unit: '%', role: 'target' },
    },
    procedure: 'network',
    options: { target: ['yield_strength', 'tensile_strength', 'elongation'], explain: ['importance', 'dependence'] },
  },
  {
    id: 'industrial-shares',
    title: 'example.shares',
    file: 'industrial-shares.csv',
    variables: {
      year: { label: 'example.year', role: 'id' },
      primary: { label: 'example.shares.primary', unit: '%', role: 'target' },
      secondary: { label: 'example.shares.secondary', unit: '%', role: 'target' },
      tertiary: { label: 'example.shares.tertiary', unit: '%', role: 'target' },
    },
    procedure: 'forecast',
    options: {
      target: ['primary', 'secondary', 'tertiary'],
      time: ['year'],
      together: 'shares',
      method: 'combination',
      weighting: 'inverse-error',
      compare: ['auto'],
    },
  },
  {
    id: 'labour-productivity',
    title: 'example.productivity',
    file: 'labour-productivity.csv',
    variables: {
      year: { label: 'example.year', role: 'id' },
      productivity: { label: 'example.productivity.value', unit: '10⁴ ¥', role: 'target' },
    },
    procedure: 'forecast',
    options: { target: ['productivity'], time: ['year'], horizon: 3, method: 'gm11', compare: ['auto'] },
  },
  {
    id: 'drug-sales',
    title: 'example.drug',
    file: 'drug-sales.csv',
    variables: {
      month: { label: 'example.drug.month', role: 'id' },
      sales: { label: 'example.drug.sales', role: 'target' },
    },
    procedure: 'forecast',
    options: {
      target: ['sales'],
      time: ['month'],
      horizon: 3,
      method: 'network',
      lags: 3,
      difference: 'off',
      compare: ['auto'],
    },
  },
  {
    id: 'daily-load',
    title: 'example.load',
    file: 'daily-load.csv',
    variables: {
      date: { label: 'example.date', role: 'id' },
      ...Object.fromEntries(products.map((name) => [name, { unit: 't', role: 'target' }])),
    },
    procedure: 'forecast',
    options: {
      target: products,
      time: ['date'],
      horizon: 1,
      together: 'vector',
      method: 'network',
      lags: 1,
      hidden: [8],
      genetic: true,
    },
  },
  {
    id: 'reservoir-inflow',
    title: 'example.inflow',
    file: 'reservoir-inflow.csv',
    variables: {
      date: { label: 'example.date', role: 'id' },
      rainfall: { label: 'response.rainfall', unit: 'mm' },
      upstream: { label: 'example.inflow.upstream', unit: 'm³/s' },
      inflow: { label: 'example.inflow.value', unit: 'm³/s', role: 'target' },
    },
    procedure: 'response',
    options: { target: ['inflow'], time: ['date'], rainfall: ['rainfall'], lead: [1, 2], testFrom: '2023-01-01' },
  },
  {
    id: 'river-level',
    title: 'example.river',
    file: 'river-level.csv',
    variables: {
      station: { label: 'response.by', role: 'id' },
      time: { label: 'example.river.time', role: 'id' },
      rainfall: { label: 'response.rainfall', unit: 'mm' },
      level: { label: 'example.river.level', unit: 'm', role: 'target' },
      levee: { label: 'response.levee', unit: 'm', role: 'none' },
      longitude: { label: 'example.river.longitude', unit: '°E', role: 'none' },
      latitude: { label: 'example.river.latitude', unit: '°N', role: 'none' },
    },
    procedure: 'response',
    options: {
      target: ['level'],
      time: ['time'],
      rainfall: ['rainfall'],
      lead: [1, 2],
      by: ['station'],
      levee: ['levee'],
      coordinates: ['longitude', 'latitude'],
    },
  },
  ...learnerExamples,
  ...pictureExamples,
  ...statisticsExamples,
  ...survivalAndTextExamples,
];
