import { called } from '@shared/help/synonym';

export const synonyms = [
  called('GBDT; GBM; XGBoost; LightGBM; CatBoost; boosted trees; SHAP', '梯度提升决策树; 提升树; 极端梯度提升'),
];
