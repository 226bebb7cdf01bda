import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Test whether regions resemble their neighbours, year by year, and find the clusters of high and of low values. China’s provinces need nothing more. For other regions, load boundaries, or import a square matrix of weights with names along its top and side. To measure how unequal the regions are, wherever they lie, use {inequality}.',
    '逐年检验各地区是否与其邻居相似，并找出高值和低值的集聚区。省级数据无需其他文件；其他地区请载入边界，或导入首行、首列为地区名称的权重方阵。只测度地区差距而不考虑位置时，请用{inequality}。',
  ],
  method: [
    'Moran’s I is the slope of the neighbours’ mean on a region’s own standardised value. It is tested by shuffling the values among the regions. Local I does the same for each region. An island is joined to the nearest region, as Hainan is to Guangdong, and Methods says so.',
    '莫兰指数是邻居平均值对本地区标准化值的回归斜率，其显著性通过在各地区间随机置换取值来检验。局部莫兰指数对每个地区作同样的检验。没有邻居的地区视为与最近的地区相邻（如海南与广东），并在方法中注明。',
  ],
  reading: [
    'A positive I means that like values lie together. High–high and low–low regions are the cores of clusters; high–low and low–high ones stand out from their neighbours. Some regions are marked by chance, so trust those that survive the adjustment. Clustering does not show that regions influence one another, and another choice of weights may give another answer.',
    '莫兰指数为正，表示相近的取值在空间上集聚。高–高和低–低地区是集聚的核心，高–低和低–高地区则与邻居反差明显。部分地区会因偶然而显著，应以校正后仍显著者为准。空间集聚不能说明地区间存在相互影响；换用其他空间权重，结论也可能不同。',
  ],
};
