import type { Messages } from '@shared/locales/text';

export const messages = {
  'plant.unreadable': [
    'The transfer function cannot be read near “{near}”. Write it like 2 exp(-5s) / ((10s+1)(3s+1)).',
    '无法识别传递函数中“{near}”附近的内容。写法示例：2 exp(-5s) / ((10s+1)(3s+1))。',
  ],
  'plant.tooLarge': [
    'A transfer function may have at most {characters} characters and order {order}.',
    '传递函数最多 {characters} 个字符，最高 {order} 阶。',
  ],
  'plant.improper': [
    'The denominator must be of higher order than the numerator, and the dead time not negative.',
    '分母的阶数必须高于分子，且纯滞后时间不能为负。',
  ],
  'plant.unstable': [
    'A Smith predictor needs a stable plant with a finite gain other than 0. This one is unstable, integrates or has no gain.',
    'Smith 预估器要求对象稳定，且稳态增益有限、不为 0。此对象不稳定、含积分环节或增益为 0。',
  ],
  'plant.stiff': [
    'One time constant is over a thousand times shorter than the rest. Leave it out, since it does not affect the loop.',
    '某个时间常数比其余的小一千倍以上，对回路没有影响，请将其略去。',
  ],
  smith: ['Self-Tuning Smith-PID', '自整定 Smith-PID'],
  'smith.help': [
    'A BP network retunes a Smith-PID while the plant drifts, beside fixed controllers.',
    '对象参数漂移时由 BP 网络在线整定 Smith-PID，并与固定参数的控制器比较。',
  ],
  'smith.methods': [
    'The plant {plant} was simulated while, over the first third of the run, its gain drifted linearly by {gainDrift}% and its dead time by {delayDrift}% from the model in the Smith predictor ({@smith1957}). A 4-5-3 BP network set kp, ki and kd of an incremental Smith-PID online by gradient descent on ½e², with an adaptive momentum and learning rate, and was compared with a fixed Smith-PID and a fixed PID. The control signal was limited to {limit} times the input that holds the model at 1.',
    '对被控对象 {plant} 进行仿真，在仿真的前三分之一内，其增益和纯滞后时间相对 Smith 预估器（{@smith1957}）的模型分别线性漂移 {gainDrift}% 和 {delayDrift}%。由 4-5-3 结构的 BP 网络以 ½e² 为指标，按梯度下降法在线调整增量式 Smith-PID 的 kp、ki、kd，动量因子和学习率自适应变化，并与固定 Smith-PID 和固定 PID 比较。控制量限幅为使模型输出等于 1 所需输入的 {limit} 倍。',
  ],
  'smith.simulated': [
    'The plant was integrated by the fourth-order Runge-Kutta method for {duration} s, and sampled every {step} s. The set-point alternated between 1 and 0.5 in {changes} steps of {hold} s each.',
    '采用四阶龙格-库塔法仿真 {duration} s，采样周期为 {step} s。设定值在 1 和 0.5 之间交替阶跃 {changes} 次，每次保持 {hold} s。',
  ],
  'smith.disturbed': [
    'A step load, equivalent to {size} at the model’s output, was applied to the input at {time} s.',
    '于 {time} s 在输入端加入阶跃负荷扰动，其幅值折算到模型输出为 {size}。',
  ],
  'smith.tuned': [
    'The fixed controllers had the gains with the least integral of absolute error (IAE) on the model, among those that overshot by at most {overshoot} with gain and dead time {mismatch} higher. The network started from the gains of the fixed Smith-PID.',
    '固定参数控制器按模型上绝对误差积分（IAE）最小整定，并要求增益和纯滞后时间均增大 {mismatch} 时超调不超过 {overshoot}。网络以固定 Smith-PID 的参数为初值。',
  ],
  'smith.typed': [
    'Both Smith controllers started from kp, ki and kd of {gains}. The fixed PID had the least integral of absolute error (IAE) on the model, among those that overshot by at most {overshoot} with gain and dead time {mismatch} higher.',
    '两个 Smith 控制器的初始 kp、ki、kd 给定为 {gains}。固定 PID 按模型上绝对误差积分（IAE）最小整定，并要求增益和纯滞后时间均增大 {mismatch} 时超调不超过 {overshoot}。',
  ],
  'smith.plant': ['Transfer function', '传递函数'],
  'smith.plant.help': [
    'In s, with exp(-Ls) for a dead time of L seconds. The default is a water-treatment dosing loop.',
    '以 s 表示，纯滞后 L 秒写作 exp(-Ls)。默认为水处理加药回路。',
  ],
  'smith.gainDrift': ['Drift of the gain (%)', '增益漂移（%）'],
  'smith.gainDrift.help': [
    'From the model’s, reached a third of the way through.',
    '相对模型的变化，在仿真的三分之一处达到。',
  ],
  'smith.delayDrift': ['Drift of the dead time (%)', '纯滞后漂移（%）'],
  'smith.delayDrift.help': [
    'From the model’s, reached a third of the way through.',
    '相对模型的变化，在仿真的三分之一处达到。',
  ],
  'smith.limit': ['Actuator limit', '执行器限幅'],
  'smith.limit.help': ['In multiples of the input that holds the model at 1.', '以使模型输出为 1 所需输入的倍数表示。'],
  'smith.changes': ['Set-point changes', '设定值变化次数'],
  'smith.changes.help': ['The set-point alternates between 1 and 0.5.', '设定值在 1 和 0.5 之间交替。'],
  'smith.disturbance': ['Load disturbance', '负荷扰动'],
  'smith.disturbance.help': [
    'A step at the input near the end, sized by its effect on the model’s output.',
    '在仿真后期加于输入端的阶跃，以其对模型输出的影响表示。',
  ],
  'smith.gains': ['Starting kp, ki, kd', '初始 kp、ki、kd'],
  'smith.gains.help': [
    'For both Smith controllers, with time in seconds. Left empty, they are tuned on the model.',
    '用于两个 Smith 控制器，时间单位为秒。留空则根据模型整定。',
  ],
  'smith.learningRate': ['Learning rate', '学习率'],
  'smith.learningRate.help': [
    'It varies between half and twice this. 0 stops all learning. Left empty, it is 0.15, or less if the model needs it.',
    '留空时取 0.15，若在模型上效果不佳则自动减小。实际值在其一半到两倍之间变化。为 0 时不学习。',
  ],
  'smith.adaptive': ['Self-tuning Smith-PID', '自整定 Smith-PID'],
  'smith.smith': ['Fixed Smith-PID', '固定 Smith-PID'],
  'smith.pid': ['Fixed PID', '固定 PID'],
  'smith.output': ['Output', '系统输出'],
  'smith.input': ['Control signal', '控制量'],
  'smith.gainsOverTime': ['Gains over time', '参数随时间的变化'],
  'smith.multiple': ['Multiple of the starting gain', '相对初始值的倍数'],
  'smith.swings': ['its output oscillated far beyond the range of the set-point', '输出的振荡幅度远超设定值的变化'],
  'smith.responsesNote': [
    'For the last set-point change, after the drift; IAE is over the whole run.',
    '各指标针对漂移后的最后一次设定值变化；IAE 针对整个过程。',
  ],
  'smith.gainsNote': [
    'At the end of the run, with time in seconds. The sampling period is {step} s.',
    '仿真结束时的值，时间单位为秒。采样周期为 {step} s。',
  ],
  'smith.lower': [
    'The IAE of the self-tuning controller was {iae}, {share} below that of {name} ({other}).',
    '自整定控制器的 IAE 为 {iae}，比 {name}（{other}）低 {share}。',
  ],
  'smith.higher': [
    'The IAE of the self-tuning controller was {iae}, {share} above that of {name} ({other}).',
    '自整定控制器的 IAE 为 {iae}，比 {name}（{other}）高 {share}。',
  ],
  'smith.same': [
    'The IAE of the self-tuning controller was {iae}, within 1% of that of {name} ({other}).',
    '自整定控制器的 IAE 为 {iae}，与 {name}（{other}）相差不到 1%。',
  ],
  'smith.name.smith': ['the fixed Smith-PID', '固定 Smith-PID'],
  'smith.name.pid': ['the fixed PID', '固定 PID'],
  'smith.rate': ['The initial learning rate was {rate}.', '初始学习率为 {rate}。'],
  'smith.chosenRate': [
    'The initial learning rate was {rate}: the highest of {rates}, or else 0, at which learning raised the error on the undrifted model by at most 25%.',
    '初始学习率为 {rate}，即 {rates} 中使无漂移模型上的误差增幅不超过 25% 的最大者（均不满足则取 0）。',
  ],
  'smith.wrongSign': [
    'The plant’s gain is {gain}, so ki (or kp, if ki is 0) needs the same sign. Otherwise the loop cannot approach its set-point.',
    '被控对象的增益为 {gain}，ki（ki 为 0 时为 kp）必须与其同号，否则输出无法趋近设定值。',
  ],
  'smith.incomparable': [
    'The IAE could not be compared with that of {name}, since at least one of the two runs was unstable.',
    '因有控制器失稳，无法与 {name} 比较 IAE。',
  ],
  'example.dosing': ['Dosing loop with dead time', '大滞后加药回路'],
  'example.dosing.help': [
    'The chemical weakens and the pipe slows, and a network retunes the Smith-PID. A simulation.',
    '药效下降、滞后变长时，由网络在线整定 Smith-PID。仿真示例。',
  ],
} as const satisfies Messages;
