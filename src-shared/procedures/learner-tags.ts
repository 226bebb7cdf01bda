export interface LearnerTags {
  regresses: boolean;
  classifies: boolean;
  nonlinear: boolean;
}

const ANY = { regresses: true, classifies: true, nonlinear: true };

/** What each learner can do. Its name is the message `learner.ID`. */
export const LEARNER_TAGS = {
  network: ANY,
  linear: { ...ANY, nonlinear: false },
  'least-squares': { ...ANY, classifies: false, nonlinear: false },
  logistic: { ...ANY, regresses: false, nonlinear: false },
  discriminant: { ...ANY, regresses: false, nonlinear: false },
} satisfies Record<string, LearnerTags>;

export type LearnerId = keyof typeof LEARNER_TAGS;
export const LEARNER_IDS = Object.keys(LEARNER_TAGS) as LearnerId[];
export const REGRESSORS = LEARNER_IDS.filter((id) => LEARNER_TAGS[id].regresses);
