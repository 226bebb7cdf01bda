// The standard ways to group China's provinces, by the first two digits of their codes.
import type { Wording } from '../locales/text';

type Group = [name: Wording, provinces: number[]];

const WEST: Group = [
  ['Western', '西部'],
  [15, 45, 50, 51, 52, 53, 54, 61, 62, 63, 64, 65],
];
const COAST = [11, 12, 13, 31, 32, 33, 35, 37, 44, 46];
const MIDDLE = [14, 34, 36, 41, 42, 43];

const reaches = (upper: number[], middle: number[], lower: number[]): Group[] => [
  [['Upper reaches', '上游'], upper],
  [['Middle reaches', '中游'], middle],
  [['Lower reaches', '下游'], lower],
];

const GROUPINGS = {
  'three-zones': [
    [
      ['Eastern', '东部'],
      [...COAST, 21],
    ],
    [
      ['Central', '中部'],
      [...MIDDLE, 22, 23],
    ],
    WEST,
  ],
  'four-regions': [
    [['Eastern', '东部'], COAST],
    [['Central', '中部'], MIDDLE],
    WEST,
    [
      ['Northeastern', '东北'],
      [21, 22, 23],
    ],
  ],
  yangtze: reaches([50, 51, 52, 53], [36, 42, 43], [31, 32, 33, 34]),
  'yellow-river': reaches([15, 51, 62, 63, 64], [14, 61], [37, 41]),
} satisfies Record<string, Group[]>;

export type Grouping = keyof typeof GROUPINGS;

export function groupOf(grouping: Grouping, province: number): Wording {
  const groups: Group[] = GROUPINGS[grouping];
  return groups.find(([, provinces]) => provinces.includes(province))?.[0] ?? ['Outside', '区域外'];
}
