import type { Messages } from '../../locales/text';

export const swarmMessages = {
  swarm: ['Swarm search', '群智能优化'],
  'swarm.help': [
    'Let a swarm search for the settings that are left empty, in place of the quicker grid. The result shows whether it beats a random search of the same cost.',
    '用群智能算法代替较快的网格搜索，寻找留空的参数。结果会说明它是否优于计算量相同的随机搜索。',
  ],
  'swarm.off': ['Off', '不使用'],
  'swarm.pso': ['Particle swarm (PSO)', '粒子群算法（PSO）'],
  'swarm.ssa': ['Sparrow search (SSA)', '麻雀搜索算法（SSA）'],
  'swarm.gwo': ['Grey wolf optimiser (GWO)', '灰狼优化算法（GWO）'],
  'swarm.woa': ['Whale optimisation (WOA)', '鲸鱼优化算法（WOA）'],
  'swarm.ga': ['Genetic algorithm (GA)', '遗传算法（GA）'],
  'swarm.population': ['Population', '种群规模'],
  'swarm.population.help': ['Individuals in the swarm. Automatic is 10.', '种群中的个体数。“自动”为 10。'],
  'swarm.generations': ['Iterations', '迭代次数'],
  'swarm.generations.help': ['Rounds of the search. Automatic is 10.', '搜索的轮数。“自动”为 10。'],
  'swarm.repeats': ['Runs to compare with random attempts', '与随机尝试对比的次数'],
  'swarm.repeats.help': [
    'How often the search and random attempts of the same cost are each run, with different seeds, and scored on test rows. Automatic is 10 for a swarm on a BP network and 5 for other learners; 0 skips the comparison.',
    '以不同随机种子分别运行该算法和计算量相同的随机尝试，并在测试样本上评分的次数。“自动”对 BP 网络的群智能优化为 10 次，对其他学习器为 5 次；0 表示不对比。',
  ],
  'swarm.by.pso': [
    'particle swarm optimisation ({@kennedy1995}), with an inertia falling from 0.9 to 0.4 and both acceleration coefficients 1.5',
    '粒子群算法（{@kennedy1995}；惯性权重由 0.9 递减至 0.4，两个学习因子均为 1.5）',
  ],
  'swarm.by.ssa': [
    'the sparrow search algorithm ({@xue2020}), with 20% producers, 10% sentries and a safety threshold of 0.8',
    '麻雀搜索算法（{@xue2020}；发现者占 20%，警戒者占 10%，安全阈值为 0.8）',
  ],
  'swarm.by.gwo': [
    'the grey wolf optimiser ({@mirjalili2014}), with a convergence factor falling from 2 to 0',
    '灰狼优化算法（{@mirjalili2014}；收敛因子由 2 递减至 0）',
  ],
  'swarm.by.woa': [
    'the whale optimisation algorithm ({@mirjalili2016}), with a convergence factor falling from 2 to 0 and a spiral constant of 1',
    '鲸鱼优化算法（{@mirjalili2016}；收敛因子由 2 递减至 0，螺旋常数为 1）',
  ],
  'swarm.by.ga': [
    'a real-coded genetic algorithm ({@holland1975}), with tournaments of three, blend crossover and Gaussian mutation',
    '实数编码的遗传算法（{@holland1975}；三元锦标赛选择、混合交叉和高斯变异）',
  ],
  'swarm.settingsMethods': [
    'Its settings were searched on a logarithmic scale by {method}; the population was {population} and there were {generations} generations.',
    '用{method}在对数尺度上搜索参数，种群规模为 {population}，迭代 {generations} 次。',
  ],
  'swarm.weightsMethods': [
    'The initial weights and biases were then optimised within ±{reach} by {method}; the fitness was the training error, the population was {population} and there were {generations} generations.',
    '再用{method}在 ±{reach} 范围内优化初始权值和阈值，以训练误差为适应度，种群规模为 {population}，迭代 {generations} 次。',
  ],
  'swarm.curve': ['Fitness curve', '适应度曲线'],
  'swarm.fitness': ['Best fitness: {loss}', '最优适应度：{loss}'],
  'swarm.generation': ['Iteration', '迭代次数'],
  'swarm.comparing': ['Comparing the search with random attempts', '正在与随机尝试对比'],
  'swarm.comparison': ['The search against random attempts of equal cost', '优化算法与等计算量随机尝试的比较'],
  'swarm.plain.restarts': ['Random restarts', '随机重启'],
  'swarm.plain.settings': ['Random search', '随机搜索'],
  'swarm.runs': ['Runs', '运行次数'],
  'swarm.wins': ['Runs with the lower error', '误差较小的次数'],
  'swarm.cost.restarts': ['Mean passes over the cases', '平均遍历样本次数'],
  'swarm.cost.settings': ['Mean fitness evaluations', '平均适应度评价次数'],
  'swarm.comparisonNote': [
    'Errors are on test cases. The two methods shared the split in each run, and the p value is from a paired t test over the runs.',
    '误差在测试样本上计算。每次运行中两种方法使用相同的数据划分，p 值来自各次运行的配对 t 检验。',
  ],
  'swarm.comparisonMethods.restarts': [
    'In {count} runs with different seeds, the search was compared on test cases, by a paired t test, with the best of as many random restarts of the same network as took the same number of passes over the cases.',
    '以不同随机种子运行 {count} 次，在测试样本上用配对 t 检验比较该算法与同一网络的随机重启；后者在遍历样本次数相同的条件下多次训练并取最优。',
  ],
  'swarm.comparisonMethods.settings': [
    'In {count} runs with different seeds, the search was compared on test cases, by a paired t test, with a random search that made as many fitness evaluations in the same ranges.',
    '以不同随机种子运行 {count} 次，在测试样本上用配对 t 检验比较该算法与随机搜索；后者的搜索范围和适应度评价次数与之相同。',
  ],
  'swarm.reading.better': [
    'At equal cost, the search gave a significantly lower mean test error than random attempts ({own} against {plain}, {p}).',
    '在计算量相同的条件下，优化算法的平均测试误差显著低于随机尝试（{own} 对 {plain}，{p}）。',
  ],
  'swarm.reading.same': [
    'At equal cost, the search showed no gain over random attempts that was both significant and above 1% (mean test error {own} against {plain}, {p}).',
    '在计算量相同的条件下，优化算法相对于随机尝试没有既显著又超过 1% 的改进（平均测试误差为 {own} 对 {plain}，{p}）。',
  ],
  'swarm.reading.worse': [
    'At equal cost, the search gave a significantly higher mean test error than random attempts ({own} against {plain}, {p}).',
    '在计算量相同的条件下，优化算法的平均测试误差显著高于随机尝试（{own} 对 {plain}，{p}）。',
  ],
  'swarm.noGain': [
    'The search gained nothing here: random attempts did as well for the same work. Do not credit the accuracy to it.',
    '优化算法在此没有带来改进：同样的计算量下，随机尝试的效果并不更差。请勿把精度归功于该算法。',
  ],
  'swarm.notCompared': [
    'The search was not compared with random attempts, which needs test rows, two runs or more, and time to finish.',
    '未与随机尝试对比：对比需要测试样本、至少两次运行，且中途不被停止。',
  ],
  'swarm.nothingToSearch': [
    'Every setting was given, so the swarm had nothing to search.',
    '所有参数均已指定，群智能算法没有可搜索的参数。',
  ],
} as const satisfies Messages;
