import { z } from '@shared/validation';

export const MODEL_LIMITS = {
  features: 20_000,
  categories: 1000,
  levels: 100_000,
  classes: 200,
  targets: 500,
  units: 4096,
  layers: 11,
  members: 200,
  words: 10_000,
  wordLength: 100,
};

export const numbers = z.array(z.number()).min(1).max(MODEL_LIMITS.features);
export const rowsOfNumbers = z.array(numbers).min(1).max(MODEL_LIMITS.units);
export const positive = z.number().positive();
