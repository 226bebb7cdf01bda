import type { Messages } from '@shared/locales/text';

export const methodsMessages = {
  'network.methods': [
    'A feed-forward (BP) neural network ({@rumelhart1986}) was trained to predict {target} from {inputs}.',
    '以 {inputs} 为输入、{target} 为输出，建立前馈（BP）神经网络（{@rumelhart1986}）。',
  ],
  'network.methods.shape': [
    'The network had the structure {shape} and {size} weights, with {hidden} activation in the hidden units and {output} in the output.',
    '网络结构为 {shape}，共 {size} 个权值，隐含层激活函数为 {hidden}，输出层为 {output}。',
  ],
  'network.methods.steepness': [
    'The logsig function had a shape factor of {factor}.',
    'logsig 函数的形状因子为 {factor}。',
  ],
  'network.methods.direct': [
    'The inputs were also connected directly to the outputs.',
    '输入层与输出层之间另设直接连接。',
  ],
  'network.methods.average': [
    'The model was a weighted average of {count} {count|network|networks} with {output} outputs. The weight decay and number of epochs of each design, and the designs’ weights ({@caruana2004}), were chosen to minimise {tuning}.',
    '模型为 {count} 个网络的加权平均，输出层激活函数为 {output}。各候选结构的权值衰减、训练次数及其组合权重（{@caruana2004}）均以{tuning}最小为准则选定。',
  ],
  'network.methods.layers': ['{units} {activation} hidden units', '含 {units} 个 {activation} 隐含层节点'],
  'network.methods.noLayers': ['no hidden layer', '无隐含层'],
  'network.methods.design': [
    'The design with {layers}, trained by {trainer} for {epochs} {epochs|epoch|epochs} with a weight decay of {decay}, had a weight of {share}.',
    '{layers}的结构用 {trainer} 训练 {epochs} 次，权值衰减为 {decay}，组合权重为 {share}。',
  ],
  'network.methods.decayTuned': [
    'It was trained by {trainer} under a weight decay that was lowered stepwise from 10, and the decay that minimised {tuning}, {decay}, was kept.',
    '网络用 {trainer} 训练，权值衰减自 10 起逐级减小，以{tuning}最小为准则取 {decay}。',
  ],
  'network.methods.initial.scaled': [
    'The initial weights were drawn from Glorot’s uniform distribution.',
    '初始权值取自 Glorot 均匀分布。',
  ],
  'network.methods.initial.range': [
    'The initial weights were drawn uniformly from [−{range}, {range}].',
    '初始权值在 [−{range}, {range}] 内均匀抽取。',
  ],
  'network.methods.initial.nguyen-widrow': [
    'The initial weights were set by the Nguyen-Widrow method.',
    '初始权值用 Nguyen-Widrow 法生成。',
  ],
  'network.methods.geneticStart': [
    'A genetic algorithm ({@holland1975}) then optimised the initial weights and biases (GA-BP), with the training error as fitness, a population of {population} and {generations} generations.',
    '再用遗传算法（{@holland1975}）优化初始权值和阈值（GA-BP），以训练误差为适应度，种群规模为 {population}，进化 {generations} 代。',
  ],
  'network.methods.geneticStructure': [
    'A genetic algorithm ({@holland1975}) with a population of {population} and {generations} generations chose the inputs, the number of hidden units (1 to 20) and the error goal, to minimise {tuning}; it kept {kept}.',
    '用遗传算法（{@holland1975}）以{tuning}最小为准则选择自变量、隐含层节点数（1～20）和目标误差，种群规模为 {population}，进化 {generations} 代，保留的自变量为 {kept}。',
  ],
  'network.methods.population': [
    'The weights were evolved in a population of {population}, one generation to an epoch.',
    '权值在规模为 {population} 的种群中进化，每代计为一次训练。',
  ],
  'network.methods.operators': [
    'The genetic algorithm used real coding, tournaments of three, blend crossover with probability 0.8, Gaussian mutation and elitism.',
    '遗传算法采用实数编码、三元锦标赛选择、混合交叉（概率 0.8）、高斯变异和精英保留策略。',
  ],
  'network.methods.trained': [
    'The network was trained by {trainer}, with {settings}.',
    '网络用 {trainer} 训练，{settings}。',
  ],
  'network.methods.ended': [
    'Training ended after {epochs} {epochs|epoch|epochs}, when {reason}.',
    '训练 {epochs} 次后因{reason}而停止。',
  ],
  'network.methods.unstarted': ['No epoch was completed, because {reason}.', '因{reason}，未进行迭代训练。'],
  'network.methods.kept': [
    'The weights of epoch {best}, which had the lowest error, were kept.',
    '保留误差最小的第 {best} 次训练的权值。',
  ],
  'network.methods.keptStart': [
    'No epoch improved on the initial weights, which were kept.',
    '各次训练均未优于初始权值，故保留初始权值。',
  ],
  'network.methods.trainingError': ['the training error', '训练误差'],
  'network.methods.restarted': [
    'Of {count} runs from different initial weights, the one that minimised {tuning} was kept.',
    '用不同的初始权值训练 {count} 次，保留{tuning}最小者。',
  ],
  'network.methods.searched': [
    'Of {count} networks with hidden layers of {sizes} units, the one that minimised {tuning} was kept.',
    '共训练 {count} 个网络，隐含层节点数分别取 {sizes}，保留{tuning}最小者。',
  ],
  'network.setting.learningRate': ['a learning rate of {value}', '学习率为 {value}'],
  'network.setting.momentum': ['a momentum of {value}', '动量因子为 {value}'],
  'network.setting.batchSize': ['a batch size of {value}', '批大小为 {value}'],
  'network.setting.epochs': ['an epoch limit of {value}', '最大训练次数为 {value}'],
  'network.setting.goal': ['an error goal of {value}', '目标误差为 {value}'],
  'network.setting.maxFail': [
    'early stopping after {value} epochs without a lower validation error',
    '验证误差连续 {value} 次不下降即提前停止',
  ],
  'network.setting.decay': ['a weight decay of {value}', '权值衰减为 {value}'],
  'network.because.epochs': ['the epoch limit was reached', '达到最大训练次数'],
  'network.because.goal': ['the error goal was met', '达到目标误差'],
  'network.because.gradient': ['the gradient became negligible', '梯度已足够小'],
  'network.because.validation': ['the validation error stopped falling', '验证误差不再下降'],
  'network.because.mu': ['the damping factor reached its maximum', '阻尼因子达到上限'],
  'network.because.converged': ['the error could not be lowered further', '误差无法继续降低'],
  'network.because.diverged': ['it diverged', '发散'],
  'network.because.user': ['it was interrupted', '人为中止'],
  'network.by.lm': ['the Levenberg-Marquardt algorithm ({@hagan1994})', 'Levenberg-Marquardt 算法（{@hagan1994}）'],
  'network.by.br': [
    'Levenberg-Marquardt with Bayesian regularisation ({@mackay1992})',
    '贝叶斯正则化算法（{@mackay1992}）',
  ],
  'network.by.lbfgs': ['L-BFGS ({@liu1989})', 'L-BFGS 算法（{@liu1989}）'],
  'network.by.adam': ['Adam ({@kingma2015})', 'Adam 算法（{@kingma2015}）'],
  'network.by.scg': ['scaled conjugate gradients ({@moller1993})', '量化共轭梯度法（{@moller1993}）'],
  'network.by.cgf': ['Fletcher-Reeves conjugate gradients', 'Fletcher-Reeves 共轭梯度法'],
  'network.by.bfg': ['the BFGS quasi-Newton method', 'BFGS 拟牛顿法'],
  'network.by.rp': ['resilient back-propagation ({@riedmiller1993})', '弹性反向传播算法（{@riedmiller1993}）'],
  'network.by.gd': ['gradient descent', '梯度下降法'],
  'network.by.gdm': ['gradient descent with momentum', '动量梯度下降法'],
  'network.by.gda': ['gradient descent with an adaptive learning rate', '自适应学习率梯度下降法'],
  'network.by.gdx': ['gradient descent with momentum and an adaptive learning rate', '带动量的自适应学习率梯度下降法'],
  'network.by.fuzzy': [
    'gradient descent with momentum and a fuzzy-adaptive learning rate',
    '带动量的模糊自适应学习率梯度下降法',
  ],
  'network.by.ga': ['a genetic algorithm ({@holland1975}) alone', '遗传算法（{@holland1975}）'],
  'network.methods.radial': [
    'A network of Gaussian radial units, trained as a support vector machine ({@cortes1995}) with {settings}, had a weight of {share} in the average.',
    '另以支持向量机（{@cortes1995}）的方法训练高斯径向基网络（{settings}），其在加权平均中的权重为 {share}。',
  ],
} as const satisfies Messages;
