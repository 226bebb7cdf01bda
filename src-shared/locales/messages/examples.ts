import type { Messages } from '../text';

export const examples = {
  'example.midges': ['Telling two midges apart', '蠓虫分类'],
  'example.midges.help': [
    'Classify midges by antenna and wing length, then identify three unknown specimens. Measurements by Grogan and Wirth (1981).',
    '根据触角长和翅长区分两种蠓虫，再判别三只未知标本。数据来自 Grogan 和 Wirth（1981）。',
  ],
  'example.midges.antenna': ['Antenna length', '触角长'],
  'example.midges.wing': ['Wing length', '翅长'],
  'example.midges.species': ['Species', '种类'],

  'example.building': ['Estimating building cost', '建筑工程造价估算'],
  'example.building.help': [
    'Estimate the cost per square metre from numeric and categorical inputs, some of them missing. Simulated data.',
    '由数值型和分类型指标（含少量缺失值）估算单方造价。数据为模拟生成。',
  ],
  'example.building.floorArea': ['Floor area', '建筑面积'],
  'example.building.storeys': ['Storeys', '地上层数'],
  'example.building.storeyHeight': ['Storey height', '层高'],
  'example.building.basements': ['Basement levels', '地下层数'],
  'example.building.soilBearing': ['Soil bearing capacity', '地基承载力'],
  'example.building.seismicIntensity': ['Seismic design intensity', '抗震设防烈度'],
  'example.building.structure': ['Structure', '结构类型'],
  'example.building.finish': ['Standard of finish', '装修标准'],
  'example.building.cost': ['Cost', '单方造价'],
} as const satisfies Messages;
