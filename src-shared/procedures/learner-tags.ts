export interface LearnerTags {
  regresses: boolean;
  classifies: boolean;
  nonlinear: boolean;
  /** It answers in steps or from nearby rows, so it follows a smooth relation only roughly. */
  coarse?: boolean;
}

const ANY = { regresses: true, classifies: true, nonlinear: true };
const COARSE = { ...ANY, coarse: true };
const CLASSES = { ...ANY, regresses: false };

/** What each learner can do. Its name is the message `learner.ID`. */
export const LEARNER_TAGS = {
  network: ANY,
  linear: { ...ANY, nonlinear: false },
  'least-squares': { ...ANY, classifies: false, nonlinear: false },
  penalised: { ...ANY, classifies: false, nonlinear: false },
  logistic: { ...ANY, regresses: false, nonlinear: false },
  discriminant: { ...ANY, regresses: false, nonlinear: false },
  staged: { ...ANY, nonlinear: false },
  svm: ANY,
  forest: COARSE,
  boosting: COARSE,
  tree: COARSE,
  knn: COARSE,
  rbf: ANY,
  elm: ANY,
  kelm: ANY,
  grnn: { ...COARSE, classifies: false },
  pnn: { ...CLASSES, coarse: true },
  rbpnn: CLASSES,
  wavelet: ANY,
  anfis: ANY,
  lvq: { ...CLASSES, coarse: true },
  counterprop: COARSE,
  perceptron: { ...CLASSES, nonlinear: false },
  adaline: { ...ANY, nonlinear: false },
  template: { ...CLASSES, nonlinear: false },
  membership: { ...CLASSES, nonlinear: false },
  hopfield: { ...CLASSES, nonlinear: false, coarse: true },
  process: ANY,
  bagging: ANY,
  best: ANY,
} satisfies Record<string, LearnerTags>;

export type LearnerId = keyof typeof LEARNER_TAGS;
/** Those that can be offered as a choice. Staged models and process networks mean nothing without their groups of inputs, and `linear` is already penalised. */
export const LEARNER_IDS = (Object.keys(LEARNER_TAGS) as LearnerId[]).filter(
  (id) => id !== 'staged' && id !== 'process' && id !== 'penalised',
);
/** Those that may be members of an ensemble. */
export const SIMPLE_LEARNERS = LEARNER_IDS.filter((id) => id !== 'bagging' && id !== 'best');
export type SimpleLearnerId = (typeof SIMPLE_LEARNERS)[number];
export const REGRESSORS = LEARNER_IDS.filter((id) => LEARNER_TAGS[id].regresses);
/** They read a window period by period, so only the forecasting procedures offer them. */
export const RECURRENT_CELLS = ['lstm', 'gru'] as const;
export type RecurrentCell = (typeof RECURRENT_CELLS)[number];
export const isRecurrent = (id: unknown): id is RecurrentCell => RECURRENT_CELLS.some((cell) => cell === id);
/** Whether the number of hidden units applies to it. */
export const hasHiddenUnits = (id: unknown = 'network'): boolean => id === 'network' || isRecurrent(id);

export const canLearn = (id: LearnerId, task: 'regression' | 'classification'): boolean =>
  LEARNER_TAGS[id][task === 'regression' ? 'regresses' : 'classifies'];
