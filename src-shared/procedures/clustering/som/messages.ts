import type { Messages } from '@shared/locales/text';

export const messages = {
  som: ['Self-Organising Map', '自组织映射（SOM）'],
  'som.help': [
    'Lay the rows out on a map where neighbours are alike, and find clusters and odd cases on it.',
    '将样本映射到平面网格上，使相似者相邻，进而发现类别和异常样本。',
  ],
  'som.methods': [
    'A self-organising map (grid: {topology}; training: {training}) was fitted to {variables}, starting from the plane of their first two principal components.',
    '根据{variables}训练自组织映射（{topology}网格，{training}），初始权值取自前两个主成分所在的平面。',
  ],
  'som.settledMethods': [
    'The {grid} map’s Gaussian neighbourhood narrowed to {radius} units, and training stopped after {epochs} epochs, when no weight changed by more than {tolerance}.',
    '网格为 {grid}，高斯邻域半径逐渐缩小至 {radius}；训练 {epochs} 次后权值的最大变化小于 {tolerance}，训练停止。',
  ],
  'som.fixedMethods': [
    'The {grid} map was trained for {epochs} {epochs|epoch|epochs}, with a Gaussian neighbourhood narrowing to {radius} units.',
    '网格为 {grid}，训练 {epochs} 次，高斯邻域半径逐渐缩小至 {radius}。',
  ],
  'som.chosenGroups': [
    'Its units were grouped by k-means into {count} {count|cluster|clusters}, the number with the highest mean silhouette.',
    '再用 k 均值法将神经元分为 {count} 类，该聚类数的平均轮廓系数最高。',
  ],
  'som.givenGroups': [
    'Its units were grouped by k-means into {count} {count|cluster|clusters}.',
    '再用 k 均值法将神经元分为 {count} 类。',
  ],
  'som.reading': [
    'A row lies on average {error} from its unit (quantisation error), and for {share} of rows the two nearest units are not neighbours (topographic error).',
    '样本到获胜神经元的平均距离（量化误差）为 {error}；有 {share} 的样本最近的两个神经元不相邻（拓扑误差）。',
  ],
  'som.strayReading': [
    '{count} {count|row falls|rows fall} among rows of another label.',
    '有 {count} 个样本落在其他类别的样本之中。',
  ],
  'som.unsettled': [
    'Training ended after {epochs} {epochs|epoch|epochs}, before the map had settled.',
    '训练在 {epochs} 次后结束，此时映射尚未稳定。',
  ],
  'som.identifier': ['Case names', '样本名称'],
  'som.identifier.help': ['Names the cases that fall among another label’s cases.', '用于标识落在其他类别之中的样本。'],
  'som.grid': ['Grid', '网格大小'],
  'som.grid.help': [
    'Columns by rows, such as 15x15. Leave empty to suit the number of rows.',
    '列数×行数，如 15x15。留空则根据样本数确定。',
  ],
  'som.badGrid': [
    '“{grid}” is not a grid. Write columns by rows, such as 15x15, with at least two units and no side above {max}.',
    '“{grid}”不是有效的网格。请按“列数x行数”填写，如 15x15；至少两个神经元，每边不超过 {max}。',
  ],
  'som.topology': ['Layout', '拓扑结构'],
  'som.topology.help': [
    'A unit has six neighbours on a hexagonal grid and eight on a square one.',
    '六边形网格中每个神经元有六个邻居，方形网格中有八个。',
  ],
  'som.topology.hexagonal': ['Hexagonal', '六边形'],
  'som.topology.square': ['Square', '方形'],
  'som.training': ['Training', '训练方式'],
  'som.training.help': [
    'Batch training is much faster, and does not depend on the order of the rows.',
    '批量训练快得多，且与样本顺序无关。',
  ],
  'som.training.batch': ['Batch', '批量训练'],
  'som.training.online': ['Online', '在线训练'],
  'som.epochs': ['Epochs', '训练次数'],
  'som.epochs.help': ['Leave empty to train until the weights stop changing.', '留空则训练到权值不再变化为止。'],
  'som.clusters': ['Clusters on the map', '映射上的聚类数'],
  'som.clusters.help': [
    'k-means groups the units. Leave empty to choose the number by silhouette.',
    '用 k 均值法对神经元分组。留空则按轮廓系数确定。',
  ],
  'som.tolerance': ['Tolerance', '收敛阈值'],
  'som.tolerance.help': [
    'Training stops once no weight changes by this many standard deviations in an epoch.',
    '一次训练中权值的最大变化（以标准差计）小于该值时停止。',
  ],
  'som.radius': ['Final neighbourhood', '最终邻域半径'],
  'som.radius.help': [
    'In grid units. Wider gives a smoother, better ordered map; narrower fits the rows more closely.',
    '以网格间距计。越大映射越平滑有序，越小越贴近数据。',
  ],
  'som.tooManyClusters': [
    '{count} clusters cannot be made from the {used} units that hold rows. Use a larger grid or fewer clusters.',
    '只有 {used} 个神经元含有样本，无法分成 {count} 类。请增大网格或减少聚类数。',
  ],
  'som.uMatrix': ['U-matrix', 'U 矩阵'],
  'som.uMatrixNote': [
    'Valleys are clusters, and ridges the borders between them.',
    '数值低的区域是类别，数值高的区域是类别之间的边界。',
  ],
  'som.neighbourDistance': ['Distance to neighbours', '与相邻神经元的距离'],
  'som.hits': ['Hits', '各神经元的样本数'],
  'som.mapClusters': ['Clusters on the map', '映射上的类别'],
  'som.labels': ['Commonest label in each unit', '各神经元中最常见的已知类别'],
  'som.planes': ['Component planes', '分量平面'],
  'som.weight': ['Scaled weight', '权值（缩放后）'],
  'som.quantisationError': ['Quantisation error', '量化误差'],
  'som.strays': ['Cases among another label’s cases', '落在其他类别之中的样本'],
  'som.straysNote': [
    'Companions are the other labelled rows in the unit, or in it and its neighbours if those are fewer than five.',
    '同伴指同一神经元中其他已知类别的样本；不足五个时也计入相邻神经元。',
  ],
  'som.among': ['Falls among', '周围的类别'],
  'som.companions': ['Companions', '同伴数'],
  'som.unit': ['Unit', '神经元'],
  'example.taxis': ['Finding unlicensed taxis', '疑似非法营运车辆识别'],
  'example.taxis.help': [
    'Map checkpoint statistics by principal components and a 7×7 SOM, and list the private cars that fall among taxis. Simulated data.',
    '对卡口过车统计量作主成分分析并训练 7×7 自组织映射，列出落在出租车之中的私家车。数据为模拟生成。',
  ],
  'example.taxis.plate': ['Vehicle', '车辆'],
  'example.taxis.passages': ['Passages a day', '日均过车次数'],
  'example.taxis.days': ['Days seen', '出现天数'],
  'example.taxis.checkpoints': ['Checkpoints visited', '经过的卡口数'],
  'example.taxis.night': ['Share at night', '夜间占比'],
  'example.taxis.rush': ['Share in rush hours', '高峰时段占比'],
  'example.taxis.stations': ['Share near stations', '车站附近占比'],
  'example.taxis.registered': ['Registered as', '登记类型'],
  'example.genes': ['Clustering genes', '基因表达聚类'],
  'example.genes.help': [
    'Group time courses with gaps by a self-organising map, then k-means over the map. Simulated data.',
    '先用自组织映射、再用 k 均值法对含缺失值的表达时间序列聚类。数据为模拟生成。',
  ],
  'example.genes.gene': ['Gene', '基因'],
  'example.genes.family': ['True response', '真实表达模式'],
} as const satisfies Messages;
