import type { Table } from '@shared/table/table';
import { matchInputs } from '../match-inputs';
import { prognosisBlocks, prognosisColumns } from '../survival/prognosis';
import { parseSurvivalModel, summariseSurvival, type SurvivalModel } from '../survival/survival-model';
import type { Applied, ModelFamily } from './family';
import { caseBlocks, typedCase, withChecks } from './tabular';

function apply(model: SurvivalModel, table: Table): Applied {
  const fields = matchInputs(model.inputs, table);
  return withChecks(model.inputs, fields, prognosisColumns(model, fields), ['predicted', 'risk_score']);
}

export const survival: ModelFamily<SurvivalModel> = {
  parse: parseSurvivalModel,
  summarise: summariseSurvival,
  apply,
  whatIf(model, texts) {
    const oneCase = typedCase(model.inputs, texts);
    return caseBlocks(apply(model, oneCase), () => prognosisBlocks(model, oneCase));
  },
};
