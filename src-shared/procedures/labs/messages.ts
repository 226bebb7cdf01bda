import type { Messages } from '../../locales/text';

export const messages = {
  'lab.step.plant': ['Plant', '被控对象'],
  'lab.step.trial': ['Trial', '试验条件'],
  'lab.step.control': ['Controller', '控制器'],
  'lab.seed': ['Random seed', '随机种子'],
  'lab.seed.help': ['The same seed gives the same run.', '种子相同，结果即相同。'],
  'lab.noise': ['Measurement noise', '测量噪声'],
  'lab.noise.help': ['Its standard deviation, in the units of the output.', '噪声的标准差，单位与输出相同。'],
  'lab.threeGains': ['Give three gains: kp, ki and kd.', '请给出 kp、ki、kd 三个参数。'],
  'lab.keep': ['Save the traces as a dataset', '将仿真数据保存为数据集'],
  'lab.noData': ['None: generate a problem', '不使用数据，随机生成'],
  'lab.takesNoData': ['{procedure} is a simulation, and takes no data file.', '{procedure} 为仿真，不需要数据文件。'],
  'lab.time': ['Time (s)', '时间（s）'],
  'lab.setPoint': ['Set-point', '设定值'],
  'lab.controller': ['Controller', '控制器'],
  'lab.responses': ['Control performance', '控制性能'],
  'lab.overshoot': ['Overshoot', '超调量'],
  'lab.rise': ['Rise time (s)', '上升时间（s）'],
  'lab.settling': ['Settling time (s)', '调节时间（s）'],
  'lab.steadyError': ['Steady-state error', '稳态误差'],
  'lab.iae': ['IAE', 'IAE'],
  'lab.responsesNote': [
    'Rise time is from 10% to 90% of the step, and settling time is to within 2% of it. IAE is the integral of the absolute error. A dash marks a figure that was not reached or does not apply.',
    '上升时间按 10%～90% 计，调节时间按阶跃幅度的 2% 计。IAE 为绝对误差积分。“—”表示未达到或不适用。',
  ],
  'lab.gains': ['Controller gains', '控制器参数'],
  'lab.unstable': [
    '{name} became unstable, and was stopped at {time} s: {reason}.',
    '{name} 失稳，仿真于 {time} s 停止：{reason}。',
  ],
  'lab.noisy': [
    'Gaussian noise with a standard deviation of {noise} was added to the measured output.',
    '输出的测量值叠加标准差为 {noise} 的高斯噪声。',
  ],
  'lab.play': ['Play', '播放'],
  'lab.pause': ['Pause', '暂停'],
} as const satisfies Messages;
