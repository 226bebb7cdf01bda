import type { Topics } from './topic';

export const seriesAndSignals: Topics = {
  forecast: {
    use: [
      'Extend one series or many from their own past, with a row per period. Three values are enough to run, and GM(1,1) needs four positive ones. If drivers such as rainfall matter use {response}. If the years are columns, first use {long}.',
      '根据序列自身的历史外推，可同时预测多条序列，每期一行。最少 3 个值即可运行，GM(1,1) 需要 4 个正值。有降雨等驱动因素时请用{response}；年份在列上时，请先用{long}。',
    ],
    method: [
      'The automatic method combines a damped trend, Theta, drift and recent growth, with exponential smoothing if there is a season. GM(1,1), networks on past values and your own combinations are offered too. The whole forecast is remade from earlier dates and compared with what then happened, beside the last value (naive), the average change (drift) and the mean.',
      '自动方法组合阻尼趋势、Theta、漂移和近期增长，有季节性时再结合指数平滑。也可选 GM(1,1)、以历史值为输入的网络或自定义组合。程序会从若干较早的时点重做整个预测，与后来的实际值对照，并与朴素法（沿用末值）、漂移法（平均增量）和均值法比较。',
    ],
    reading: [
      'Quote the 80% or 95% interval with the forecast; it widens with each step. The verdict says whether the backtest beat those three, which one short series can seldom prove. GM(1,1)’s grades (the best needs C below 0.35, P above 0.95 and a mean relative error below 10%) describe its fit to the past, not its forecasts.',
      '报告预测值时请同时给出 80% 或 95% 预测区间，越往后区间越宽。结论说明回测是否优于这三种简单方法，单条短序列通常难以证明这一点。GM(1,1) 的精度等级（C < 0.35、P > 0.95 且平均相对误差小于 10% 为最好）只反映对历史的拟合，不代表预测精度。',
    ],
  },
  response: {
    use: [
      'Forecast a flow or level a few steps ahead from rainfall, upstream readings or other drivers, given a long, regular record. With no drivers, or only a few years of annual figures, use {forecast}.',
      '有较长的等间隔记录时，根据降雨、上游测值等因子预报未来几个时段的流量或水位。没有预报因子，或只有少量年度数据时，请用{forecast}。',
    ],
    method: [
      'Each station and lead time gets a model of the change in the target, from recent values of the target and the drivers. Rain that falls after the forecast is made is never used. By default the last 30% of periods or events are the test.',
      '对每个站点和预见期，用预报对象和各因子的近期值建立其变化量的模型，不使用预报时刻之后的降雨。默认以最后 30% 的时段或场次作测试。',
    ],
    reading: [
      'NSE is 1 for a perfect forecast, but is high for any slow river, so compare it with persistence. Then check each peak’s size and timing. Grades A, B and C need an NSE of 0.9, 0.7 and 0.5, and a peak pass rate of 85%, 70% and 60%.',
      '确定性系数（NSE）为 1 表示完全准确，但变化平缓的河流本来就很高，应与持续性预报比较，再查看各次洪峰的大小和峰现时间。甲、乙、丙级分别要求 NSE 达到 0.9、0.7、0.5，洪峰合格率达到 85%、70%、60%。',
    ],
  },
  'phase-space': {
    use: [
      'Ask whether a long, irregular series follows low-dimensional dynamics, and how many past values a model needs. It takes hundreds of values, and better thousands. To get future values, or for a short series, use {forecast}.',
      '用于判断不规则的长序列是否具有低维动力学特征，以及建模需要多少个历史值。至少需要数百个值，最好有数千个。要得到未来值或序列较短时，请用{forecast}。',
    ],
    method: [
      'The delay comes from the autocorrelation, and the correlation dimension from Grassberger and Procaccia’s sums at each embedding dimension, on the first 80% of the series. The rest scores one-step predictions by a Volterra filter, a linear model and persistence.',
      '在序列的前 80% 上，由自相关函数确定延迟时间，用 G-P 算法计算各嵌入维数下的关联维数。其余部分用于比较 Volterra 滤波器、线性模型和持续性预测的一步预测误差。',
    ],
    reading: [
      'If the correlation dimension levels off as the embedding grows, that suggests low-dimensional dynamics, without proving chaos; noise keeps rising. Errors are in decibels, and more negative is better: −10 dB is a tenth of the variance.',
      '关联维数随嵌入维数增大而趋于饱和，提示存在低维动力学，但不能据此证明混沌；噪声的关联维数会持续上升。误差以分贝表示，越负越好：−10 dB 即方差的十分之一。',
    ],
  },
  survival: {
    use: [
      'Study the time until death, relapse or failure when some cases have not had the event yet. It handles right censoring only, without competing risks or inputs that change over time. If every outcome is known and its time does not matter, use {logistic}.',
      '研究死亡、复发或失效发生的时间，允许部分样本尚未发生事件。只处理右删失，不支持竞争风险和时变协变量。若结局全部已知且不关心时间，请用{logistic}。',
    ],
    method: [
      'Without inputs, it draws Kaplan-Meier curves and makes the log-rank test. Otherwise it fits Cox regression with Efron’s ties. Where a unit has several rows, errors are clustered by it and folds keep it whole. Exponential, Weibull and five neural models can be chosen, and each is cross-validated beside Cox on the same folds.',
      '没有自变量时，绘制 Kaplan-Meier 曲线并作 log-rank 检验；否则拟合 Cox 回归（Efron 法处理结）。同一个体有多行时，标准误差按个体聚类，交叉验证也不拆分个体。还可选指数模型、Weibull 模型和五种神经网络模型，均与 Cox 回归在相同的折上交叉验证。',
    ],
    reading: [
      'A curve shows the share still free of the event. A hazard ratio above 1 means earlier events; a small p in the proportional-hazards test means that the ratio changes with time. A C-index of 0.5 is chance and 1 is perfect. Prefer a network only if it clearly beats Cox.',
      '生存曲线表示尚未发生事件的比例。风险比大于 1 表示事件发生得更早；比例风险检验的 p 值小，说明风险比随时间变化。C 指数为 0.5 相当于随机猜测，为 1 表示完全正确。网络明显优于 Cox 回归时才值得采用。',
    ],
  },
  documents: {
    use: [
      'Sort reviews, complaints or articles into classes, from examples whose class you know. Use a text column, or import a folder with a subfolder per class. For short codes and other categories use {network}.',
      '根据已知类别的样本，给评论、投诉或文章分类。可使用文本列，也可导入每类一个子文件夹的文件夹。若只是简短的代码或类别，请用{network}。',
    ],
    method: [
      'Texts are cut into Chinese or English words, and stop words and rare terms are dropped. The terms that best mark each class by χ² are weighted by TF-IDF and given to a classifier, by default penalised logistic regression. Terms are chosen from training rows alone.',
      '先作中英文分词，去掉停用词和低频词，再按 χ² 选出最能标识各类的词项，以 TF-IDF 加权后交给分类器，默认为带惩罚的 Logistic 回归。词项只根据训练集选取。',
    ],
    reading: [
      'Precision is how many texts put in a class belong there, and recall how many of its texts were found. Look through each class’s terms: if names or boilerplate lead, add them to the stop words.',
      '精确率是判为某类的文本中确属该类的比例，召回率是该类文本被找出的比例。请浏览各类的特征词：若靠前的是人名或套话，应把它们加入停用词。',
    ],
  },
  process: {
    use: [
      'Predict from smooth curves, such as spectra or daily load profiles, with a curve’s evenly spaced samples in consecutive columns. It suits noisy curves and few rows. If the columns have no order, use {network}.',
      '根据光谱、日负荷曲线等平滑曲线作预测，曲线的等间隔采样值应依次排在各列。适合噪声较大、样本较少的情形。各列没有先后顺序时，请用{network}。',
    ],
    method: [
      'A hidden unit integrates each input curve times a weight curve. Both are expanded in a few Walsh functions, so there are far fewer weights than samples.',
      '隐含层节点对输入曲线与权函数的乘积作积分。两者都用少量 Walsh 函数展开，因此权值个数远少于采样点数。',
    ],
    reading: [
      'The weight functions show which stretches of the curve matter. A plain BP network is scored on the same splits; if it does better, the detail matters, so raise the number of Walsh functions.',
      '权函数图显示曲线的哪些区段起作用。结果同时给出普通 BP 网络在相同划分上的得分；若后者更好，说明细节很重要，可增加 Walsh 基函数个数。',
    ],
  },
  images: {
    use: [
      'Classify textures, surface defects or simple shapes from tens to hundreds of images. Import a folder with a subfolder per class. With thousands of images, {cnn} is usually better.',
      '只有几十到几百张图像时，用于识别纹理、表面缺陷或简单形状。请导入每类一个子文件夹的文件夹。图像有数千张时，{cnn}通常更好。',
    ],
    method: [
      'Images are made grey and brought to one size. Grey-level, co-occurrence, local-binary-pattern and moment features then go through PCA to a classifier. Alternatively, an image is matched with each class’s mean image, or by its outline. Naming the class with no defect gives two stages: defect or not, then which.',
      '图像先转为灰度并统一尺寸，再提取灰度、共生矩阵、局部二值模式和不变矩特征，经主成分分析后交给分类器。也可与各类的平均图像匹配，或按轮廓匹配。指定无缺陷类别后分两步识别：先判断有无缺陷，再判断种类。',
    ],
    reading: [
      'The confusion matrix shows which classes are mixed up, and the misclassified images often show why. With tiles, the defect map shows where the defect lies. Template and outline probabilities are only rough.',
      '混淆矩阵显示哪些类别容易混淆，错分的图像往往能说明原因。分块后，缺陷图可显示缺陷位置。模板法和轮廓法给出的概率只是粗略值。',
    ],
  },
  cnn: {
    use: [
      'Classify small images, such as handwritten characters, from hundreds of examples per class or more. It trains from scratch on the processor, so large images and VGG-16 are slow. For a small set use {images}.',
      '每类有数百张以上样本时，用于识别手写字符等小图像。网络在 CPU 上从头训练，大图像和 VGG-16 会很慢。样本较少请用{images}。',
    ],
    method: [
      'Convolution and pooling layers learn local features, and dense layers classify them; the default is LeNet-5. Training uses Adam, with random shifts, turns and scaling. A stopped run goes on from its checkpoint when you run it again.',
      '卷积层和池化层学习局部特征，全连接层完成分类，默认结构为 LeNet-5。用 Adam 训练，并对图像作随机平移、旋转和缩放。中途停止后再次运行，会从检查点继续。',
    ],
    reading: [
      'If the validation error is still falling at the end, train for more epochs. If it rises while the training error falls, you need more images or a smaller network. Check the misclassified images for wrong labels.',
      '若结束时验证误差仍在下降，可增加训练次数；若训练误差下降而验证误差上升，则需要更多图像或更小的网络。请查看错分的图像，其中可能有标错的样本。',
    ],
  },
  gestures: {
    use: [
      'Recognise strokes recorded with Analyze › Gesture Pad, from five or more samples of each gesture. For scanned or photographed writing use {cnn} or {images}.',
      '用于识别在“分析 › 手势板”中录制的笔画，每种手势至少需要五个样本。扫描或拍摄的字迹请用{cnn}或{images}。',
    ],
    method: [
      'A network with one hidden layer classifies the shape of the strokes. Place, size, speed and the order of fingers do not count, but direction does.',
      '用单隐含层网络按笔画形状分类。位置、大小、速度和手指的先后不影响结果，但笔画方向有影响。',
    ],
    reading: [
      'A gesture whose best probability is below the threshold is answered “unknown”; a higher threshold makes fewer mistakes and more refusals. Add samples of the gestures that the confusion matrix mixes up.',
      '最大概率低于阈值的手势判为“未知”；阈值越高，误判越少，拒判越多。混淆矩阵中容易混淆的手势，应多补充样本。',
    ],
  },
  'smith-pid': {
    use: [
      'Explore the control of a stable plant with a long dead time, whose gain and delay drift. It simulates a transfer function that you type, and needs no data. For an unstable plant see {pendulum}, and to model measured data use {response}.',
      '用于研究增益和滞后会漂移的大滞后稳定对象的控制。按输入的传递函数仿真，不需要数据。不稳定对象请参见{pendulum}；对实测数据建模请用{response}。',
    ],
    method: [
      'A fixed PID, a fixed Smith-PID and a Smith-PID whose gains a 4-5-3 BP network retunes all meet the same set-point changes, drift, noise and load. The plant is integrated by fourth-order Runge-Kutta.',
      '固定 PID、固定 Smith-PID 和由 4-5-3 BP 网络在线整定的 Smith-PID，经历相同的设定值变化、漂移、噪声和负荷扰动。对象用四阶龙格-库塔法积分。',
    ],
    reading: [
      'IAE is the integral of the absolute error, and lower is better; check overshoot and settling time too. Learning helps most when the plant weakens, and little when gain and dead time both grow. Learning rates above about 0.3 can destabilise the loop.',
      'IAE 是绝对误差的积分，越小越好，同时还要看超调量和调节时间。对象增益变小时自整定收益最大，增益和滞后同时增大时收益很小。学习率超过 0.3 左右可能使回路失稳。',
    ],
  },
  pendulum: {
    use: [
      'See how a fuzzy network can learn a controller, on a simulated rod and cart. It needs no data. To fit such a network to your own table use {anfis}.',
      '通过小车倒立摆仿真，观察模糊神经网络如何学会控制，不需要数据。要对自己的数据建立这种网络，请用{anfis}。',
    ],
    method: [
      'Parallel loops on angle and position get their gains by pole placement, unless you type them. An ANFIS of 81 rules learns from twelve episodes of their control. Both then face a step, a push, and heavier and lighter masses.',
      '角度环和位置环并联，未指定参数时按极点配置整定。含 81 条规则的 ANFIS 从其 12 段控制过程中学习。随后两者分别接受位置阶跃、推力扰动以及质量增减的考验。',
    ],
    reading: [
      'Good control keeps the largest angle small and brings the cart’s final error near 0. A run in which the rod falls is reported as unstable. ANFIS imitates the PID loops, so expect it to match them, not to beat them.',
      '控制良好时，最大摆角小，小车的最终位置误差接近 0；摆杆倒下则报告为不稳定。ANFIS 模仿的是 PID，因此效果应与之相当，而不会明显更好。',
    ],
  },
  'link-design': {
    use: [
      'Choose which links to add to a network for the most profit within a budget. Give a table of up to 500 links, with both ends, cost and revenue, or let it generate a problem. For one project’s cash flows over time use {appraise}.',
      '在预算内选择新增哪些链路，使利润最大。可提供至多 500 条链路的表格（起点、终点、成本、收益），也可随机生成问题。评价单个项目的逐期现金流量请用{appraise}。',
    ],
    method: [
      'A mean-field Hopfield network, simulated annealing and a genetic algorithm each search several times. Only sets that meet the budget, the limit of links at a node and, if asked, full connection are kept.',
      '平均场 Hopfield 网络、模拟退火和遗传算法各搜索若干次，只保留满足预算、节点度上限以及（如有要求）全网连通的方案。',
    ],
    reading: [
      'The diagram shows the best set found, which is not proved to be the optimum. If all the methods reach the same profit it probably is; if best and worst runs differ much, allow more evaluations.',
      '网络图显示找到的最佳方案，但不保证全局最优。若各方法的利润一致，多半已是最优；若最好与最差的运行相差较大，请增加评价次数。',
    ],
  },
};
