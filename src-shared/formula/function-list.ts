import type { MessageKey } from '../locales/catalogue';
import { dateFunctions } from './functions/dates';
import type { FormulaFunction } from './functions/definition';
import { logicFunctions } from './functions/logic';
import { mathsFunctions } from './functions/maths';
import { seriesFunctions } from './functions/series';
import { summaryFunctions } from './functions/summaries';
import { textFunctions } from './functions/text';

const definitions = {
  ...seriesFunctions,
  ...summaryFunctions,
  ...logicFunctions,
  ...mathsFunctions,
  ...textFunctions,
  ...dateFunctions,
};

export const functionsByName = new Map<string, FormulaFunction>(Object.entries(definitions));

export const formulaFunctions: { name: string; signature: string; help: MessageKey }[] = (
  Object.keys(definitions) as (keyof typeof definitions)[]
).map((name) => ({ name, signature: `${name}(${definitions[name].parameters})`, help: `function.${name}` }));
