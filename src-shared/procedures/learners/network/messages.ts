import type { Messages } from '@shared/locales/text';
import { exampleMessages } from './example-messages';
import { methodsMessages } from './methods-messages';
import { resultMessages } from './result-messages';

export const messages = {
  ...exampleMessages,
  ...methodsMessages,
  ...resultMessages,
  network: ['BP Neural Network', 'BP 神经网络'],
  'network.help': [
    'Learns to predict numbers or classes from other variables with a multilayer perceptron, and tests it on unseen rows.',
    '用多层感知器根据其他变量预测数值或类别，并用未参与建模的样本加以检验。',
  ],
  'network.hidden': ['Hidden layers', '隐含层'],
  'network.hidden.help': [
    'Units in each hidden layer, for one network of that shape. Automatic tries several designs and averages the best.',
    '各隐含层的节点数，指定后只训练该结构的一个网络。“自动”会尝试多种结构并取较优者的平均。',
  ],
  'network.search': ['Size search', '结构搜索'],
  'network.search.help': [
    'Try many sizes and keep the one that does best on held-out rows.',
    '尝试多种规模，保留在留出样本上表现最好的一个。',
  ],
  'network.search.off': ['Off', '不搜索'],
  'network.search.rules': ['Rule-of-thumb sizes, one layer', '经验公式给出的节点数（单隐含层）'],
  'network.search.layers': ['One to three layers', '一至三个隐含层'],
  'network.activation': ['Hidden activation', '隐含层激活函数'],
  'network.activation.help': [
    'The hidden units’ transfer function. A single network uses tansig unless told otherwise.',
    '隐含层节点的传递函数。单个网络默认使用 tansig。',
  ],
  'network.activation.auto': ['Automatic', '自动'],
  'network.activation.tansig': ['tansig (hyperbolic tangent)', 'tansig（双曲正切）'],
  'network.activation.logsig': ['logsig (logistic)', 'logsig（S 型）'],
  'network.activation.relu': ['ReLU', 'ReLU'],
  'network.activation.purelin': ['purelin (linear)', 'purelin（线性）'],
  'network.outputActivation': ['Output activation', '输出层激活函数'],
  'network.outputActivation.help': [
    'Automatic is purelin for numbers and softmax for classes. Targets are scaled into a sigmoid’s range.',
    '“自动”对数值用 purelin，对类别用 softmax。选用 S 型函数时，因变量会缩放到其值域内。',
  ],
  'network.outputActivation.auto': ['Automatic', '自动'],
  'network.outputActivation.purelin': ['purelin (linear)', 'purelin（线性）'],
  'network.outputActivation.tansig': ['tansig (hyperbolic tangent)', 'tansig（双曲正切）'],
  'network.outputActivation.logsig': ['logsig (logistic)', 'logsig（S 型）'],
  'network.outputActivation.softmax': ['softmax', 'softmax'],
  'network.shapeFactor': ['Shape factor', '形状因子'],
  'network.shapeFactor.help': [
    'The a in logsig = 1/(1 + exp(−a·z)). The weights shown include it.',
    '即 logsig = 1/(1 + exp(−a·z)) 中的 a。输出的权值已乘入该因子。',
  ],
  'network.directLinks': ['Direct links', '输入输出直连'],
  'network.directLinks.help': [
    'Also link the inputs straight to the outputs, so that hidden units need only learn what is not linear.',
    '将输入同时直接连到输出，隐含层只需学习非线性部分。',
  ],
  'network.trainer': ['Trainer', '训练算法'],
  'network.trainer.help': [
    'Automatic suits the size of the problem. Choosing one trains a single network, with MATLAB’s defaults.',
    '“自动”按问题规模选择。指定算法后只训练一个网络，默认参数与 MATLAB 一致。',
  ],
  'network.trainer.auto': ['Automatic', '自动'],
  'network.trainer.lm': ['Levenberg-Marquardt (trainlm)', 'Levenberg-Marquardt（trainlm）'],
  'network.trainer.br': ['Bayesian regularisation (trainbr)', '贝叶斯正则化（trainbr）'],
  'network.trainer.lbfgs': ['L-BFGS', 'L-BFGS'],
  'network.trainer.adam': ['Adam', 'Adam'],
  'network.trainer.scg': ['Scaled conjugate gradient (trainscg)', '量化共轭梯度（trainscg）'],
  'network.trainer.cgf': ['Conjugate gradient (traincgf)', '共轭梯度（traincgf）'],
  'network.trainer.bfg': ['BFGS (trainbfg)', 'BFGS 拟牛顿法（trainbfg）'],
  'network.trainer.rp': ['Rprop (trainrp)', '弹性反向传播（trainrp）'],
  'network.trainer.gd': ['Gradient descent (traingd)', '梯度下降（traingd）'],
  'network.trainer.gdm': ['Gradient descent with momentum (traingdm)', '动量梯度下降（traingdm）'],
  'network.trainer.gda': ['Adaptive learning rate (traingda)', '自适应学习率（traingda）'],
  'network.trainer.gdx': ['Momentum and adaptive rate (traingdx)', '动量加自适应学习率（traingdx）'],
  'network.trainer.fuzzy': ['Momentum and fuzzy-adaptive rate', '动量加模糊自适应学习率'],
  'network.trainer.ga': ['Genetic algorithm alone', '仅用遗传算法'],
  'network.epochs': ['Most epochs', '最大训练次数'],
  'network.epochs.help': [
    'The limit on passes over the training rows. A chosen trainer gets 1000; Adam gets fewer on large data.',
    '遍历训练集的次数上限。指定算法时默认为 1000；大数据上的 Adam 会更少。',
  ],
  'network.learningRate': ['Learning rate', '学习率'],
  'network.learningRate.help': [
    'The step size of Adam and gradient descent. Automatic is 0.01.',
    'Adam 和梯度下降的步长。“自动”为 0.01。',
  ],
  'network.momentum': ['Momentum', '动量因子'],
  'network.momentum.help': [
    'The share of each step that carries over to the next.',
    '上一步的修正量保留到下一步的比例。',
  ],
  'network.batchSize': ['Batch size', '批大小'],
  'network.batchSize.help': [
    'Rows per step; 1 updates after every sample. Automatic is 32 to 256 for Adam, and all rows for gradient descent.',
    '每步使用的样本数，1 表示逐样本更新。“自动”对 Adam 为 32 至 256，对梯度下降为全部样本。',
  ],
  'network.restarts': ['Restarts', '重复训练次数'],
  'network.restarts.help': [
    'Train this many times from new starting weights, keep the best and show the spread.',
    '用不同的初始权值训练多次，保留最好的一次，并给出各次的差异。',
  ],
  'network.decay': ['Weight decay', '权值衰减'],
  'network.decay.help': [
    'The penalty on squared weights, as in R’s nnet. Automatic tunes it, or uses none with a chosen trainer.',
    '对权值平方和的惩罚系数，同 R 的 nnet。“自动”会自行调优；指定算法时则为 0。',
  ],
  'network.goal': ['Error goal', '目标误差'],
  'network.goal.help': [
    'Stop when the training error, in scaled units, falls to this.',
    '训练误差（缩放后的单位）降到该值即停止。',
  ],
  'network.maxFail': ['Validation checks', '验证失败次数'],
  'network.maxFail.help': [
    'Stop after this many epochs without a better validation error (max_fail). Automatic is 6, or 20 for Adam and 50 for L-BFGS.',
    '验证误差连续这么多轮没有改善即停止（max_fail）。“自动”为 6，Adam 为 20，L-BFGS 为 50。',
  ],
  'network.initial': ['Initial weights', '初始权值'],
  'network.initial.help': [
    'Automatic draws small weights that suit each layer’s size.',
    '“自动”按各层规模随机取较小的权值。',
  ],
  'network.initial.auto': ['Automatic', '自动'],
  'network.initial.range': ['Random within a range', '在给定范围内随机'],
  'network.initial.nguyen-widrow': ['Nguyen-Widrow', 'Nguyen-Widrow'],
  'network.weightRange': ['Weight range (±)', '权值范围（±）'],
  'network.weightRange.help': [
    'Initial weights are drawn evenly between minus and plus this value.',
    '初始权值在该值的正负范围内均匀抽取。',
  ],
  'network.genetic': ['Genetic algorithm (GA-BP)', '遗传算法（GA-BP）'],
  'network.genetic.help': [
    'Let a genetic algorithm prepare the network that the trainer then finishes.',
    '先用遗传算法寻优，再由训练算法完成训练。',
  ],
  'network.genetic.off': ['Off', '不使用'],
  'network.genetic.start': ['Finds the starting weights', '优化初始权值'],
  'network.genetic.structure': [
    'Finds the inputs, hidden size and error goal',
    '同时优化自变量、隐含层节点数和目标误差',
  ],
  'network.radial': ['Allow Gaussian units in the average', '允许在平均中加入高斯节点'],
  'network.radial.help': [
    'Often more accurate, above all for classes. The units sit on training rows, which the saved model then contains. Turn this off for BP networks alone, or to share a model without its data.',
    '通常更准确，分类时尤其明显。这些节点位于训练样本上，因此保存的模型会包含这些样本。只需 BP 网络，或分享模型时不希望附带数据，请关闭此项。',
  ],
  'network.swarm': ['Swarm search (PSO-BP and others)', '群智能优化（PSO-BP 等）'],
  'network.swarm.help': [
    'Let a swarm find the starting weights. The result shows whether that beats plain restarts of the same cost.',
    '用群智能算法优化初始权值。结果会说明它是否优于计算量相同的随机重启。',
  ],
  'network.swarm.off': ['Off', '不使用'],
  'network.swarm.pso': ['Particle swarm (PSO-BP)', '粒子群算法（PSO-BP）'],
  'network.swarm.ssa': ['Sparrow search (SSA-BP)', '麻雀搜索算法（SSA-BP）'],
  'network.swarm.gwo': ['Grey wolf optimiser (GWO-BP)', '灰狼优化算法（GWO-BP）'],
  'network.swarm.woa': ['Whale optimisation (WOA-BP)', '鲸鱼优化算法（WOA-BP）'],
  'network.twoSearches': [
    'Choose either a swarm search or the genetic algorithm, not both.',
    '群智能优化和遗传算法只能选择其一。',
  ],
  'network.population': ['Population', '种群规模'],
  'network.population.help': [
    'Individuals per generation. Automatic is 40 for weights and 16 for structure.',
    '每代的个体数。“自动”在优化权值时为 40，优化结构时为 16。',
  ],
  'network.generations': ['Generations', '进化代数'],
  'network.generations.help': [
    'Automatic is 50 for starting weights and 10 for structure.',
    '“自动”在优化初始权值时为 50，优化结构时为 10。',
  ],
  'network.twoSizes': [
    'Choose the hidden layers in one way only: by hand, by size search, or by genetic search.',
    '隐含层只能用一种方式确定：手动指定、结构搜索或遗传算法。',
  ],
  'network.needsSoftmax': [
    'A classification needs the softmax output activation.',
    '分类任务的输出层激活函数必须是 softmax。',
  ],
  'network.softmaxNeedsClasses': [
    'The softmax output activation is for classification only.',
    'softmax 输出层仅用于分类。',
  ],
  'network.tooManyWeights': [
    'The network would have {count} weights, and the limit is {max}.',
    '该网络将有 {count} 个权值，上限为 {max} 个。',
  ],
  'network.tooLargeForTrainer': [
    '{trainer} takes at most {max} weights, and this network has {count}. Use L-BFGS or Adam, or fewer units.',
    '{trainer}最多支持 {max} 个权值，而该网络有 {count} 个。请改用 L-BFGS 或 Adam，或减少节点数。',
  ],
  'network.unusedSetting': [
    '“{name}” was ignored: {trainer} does not use it.',
    '已忽略“{name}”：{trainer}不使用该设置。',
  ],
  'network.diverged': [
    'Training diverged: the error grew without limit. Lower the learning rate.',
    '训练发散，误差不断增大。请降低学习率。',
  ],
} as const satisfies Messages;
