import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Classify or predict numbers from a small or middling table, even with many inputs. It takes at most 100,000 training rows and gives no equation. For larger tables use {forest} or {network}, and for rules {tree}.',
    '适合中小样本的分类或回归，自变量较多时也适用。训练集最多 10 万行，且不给出方程。数据更大时请用{forest}或{network}；需要规则请用{tree}。',
  ],
  method: [
    'It finds the widest margin, with a Gaussian, linear or polynomial kernel, by SMO. Classes are compared one against one. Cost, gamma and epsilon mean what they do in libsvm, and are searched within the training rows if left empty, on a grid or by a swarm.',
    '采用高斯核、线性核或多项式核，用 SMO 算法求最大间隔，多类问题按一对一处理。C、γ、ε 的含义与 libsvm 相同，留空时在训练集内部用网格或群智能算法搜索。',
  ],
  reading: [
    'A large cost or gamma bends the model closely round the training rows. If the training score is far better than the test score, lower them or leave them empty. Report the values that were chosen.',
    'C 或 γ 越大，模型越贴合训练样本。若训练得分远高于测试得分，请调小或留空。论文中应报告最终选用的参数值。',
  ],
};
