// Groups of places that tables list among their members.
import type { Region } from './region';

/** By code, each with its names. */
const OF_THE_WORLD_BANK: Record<string, string[]> = {
  AFE: ['Africa Eastern and Southern'],
  AFW: ['Africa Western and Central'],
  ARB: ['Arab World'],
  CEB: ['Central Europe and the Baltics'],
  CSS: ['Caribbean small states'],
  EAP: ['East Asia & Pacific (excluding high income)', 'East Asia & Pacific (developing only)'],
  EAR: ['Early-demographic dividend'],
  EAS: ['East Asia & Pacific', 'East Asia & Pacific (all income levels)'],
  ECA: ['Europe & Central Asia (excluding high income)', 'Europe & Central Asia (developing only)'],
  ECS: ['Europe & Central Asia', 'Europe & Central Asia (all income levels)'],
  EMU: ['Euro area', '欧元区'],
  EUU: ['European Union', '欧盟', '欧洲联盟'],
  FCS: ['Fragile and conflict affected situations'],
  HIC: ['High income', '高收入国家'],
  HPC: ['Heavily indebted poor countries (HIPC)'],
  IBD: ['IBRD only'],
  IBT: ['IDA & IBRD total'],
  IDA: ['IDA total'],
  IDB: ['IDA blend'],
  IDX: ['IDA only'],
  INX: ['Not classified'],
  LAC: ['Latin America & Caribbean (excluding high income)', 'Latin America & Caribbean (developing only)'],
  LCN: ['Latin America & Caribbean', 'Latin America & Caribbean (all income levels)'],
  LDC: ['Least developed countries: UN classification'],
  LIC: ['Low income', '低收入国家'],
  LMC: ['Lower middle income', '中低等收入国家'],
  LMY: ['Low & middle income'],
  LTE: ['Late-demographic dividend'],
  MEA: [
    'Middle East & North Africa',
    'Middle East & North Africa (all income levels)',
    'Middle East, North Africa, Afghanistan & Pakistan',
  ],
  MIC: ['Middle income', '中等收入国家'],
  MNA: [
    'Middle East & North Africa (excluding high income)',
    'Middle East & North Africa (developing only)',
    'Middle East, North Africa, Afghanistan & Pakistan (excluding high income)',
  ],
  NAC: ['North America'],
  NOC: ['High income: nonOECD'],
  OEC: ['High income: OECD'],
  OED: ['OECD members', '经合组织成员'],
  OSS: ['Other small states'],
  PRE: ['Pre-demographic dividend'],
  PSS: ['Pacific island small states'],
  PST: ['Post-demographic dividend'],
  SAS: ['South Asia'],
  SSA: ['Sub-Saharan Africa (excluding high income)', 'Sub-Saharan Africa (developing only)'],
  SSF: ['Sub-Saharan Africa', 'Sub-Saharan Africa (all income levels)'],
  SST: ['Small states'],
  TEA: ['East Asia & Pacific (IDA & IBRD countries)'],
  TEC: ['Europe & Central Asia (IDA & IBRD countries)'],
  TLA: ['Latin America & the Caribbean (IDA & IBRD countries)'],
  TMN: [
    'Middle East & North Africa (IDA & IBRD countries)',
    'Middle East, North Africa, Afghanistan & Pakistan (IDA & IBRD)',
  ],
  TSA: ['South Asia (IDA & IBRD)'],
  TSS: ['Sub-Saharan Africa (IDA & IBRD countries)'],
  UMC: ['Upper middle income', '中高等收入国家'],
  WLD: ['World', '世界'],
};

const OF_CHINA = [
  ['National Total', '全国'],
  ...Object.entries({ Eastern: '东部', Central: '中部', Western: '西部', Northeastern: '东北' }).map(([en, zh]) => [
    `${en} Region`,
    `${zh}地区`,
    zh,
  ]),
];

function aggregate(code: string, names: string[]): Region {
  const chinese = names.find((name) => /\p{sc=Han}/u.test(name)) ?? names[0];
  return {
    code,
    kinds: ['aggregate'],
    name: [names[0], chinese],
    fullName: chinese,
    otherNames: names,
    otherCodes: [],
  };
}

export const aggregates = (): Region[] => [
  ...Object.entries(OF_THE_WORLD_BANK).map(([code, names]) => aggregate(code, names)),
  ...OF_CHINA.map((names) => aggregate('', names)),
];
