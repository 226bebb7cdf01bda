import { baseOf, unitOf } from '../table/units';
import type { Variable } from '../table/variable';
import { isNamed } from './names';

const RATE_UNIT = /[/%‰=＝°℃]|^(share|celsius|pascal|year|倍|点|百分点|分|度)$/;
const RATE_NAME = new RegExp(
  '\\b(rates?|ratios?|per|percent(age)?|pct|share|proportion|mean|average|avg|median|index|prices?|density|intensity|' +
    'growth|age|scores?|temp(erature)?|pressure|speed|height|bmi|cpi|ppi|gini|expectancy|rank|pc|percap(ita)?)\\b|[%‰]|' +
    '率|比重|占比|比例|比值|之比|[^同环对]比$|[人户平日月年亩]均|均值|每|指数|系数|价格|[单均物房股]价|密度|强度|浓度|温度|气温|湿度|速度|' +
    '增速|增幅|增长$|年龄|身高|体重|血压|寿命|[得评]分|成绩|位次|排名',
);

const AMOUNT_NAME = new RegExp(
  '\\b(totals?|sum|count|number|amounts?|quantity|qty|units|volume|population|pop|area|output|production|sales|revenues?|' +
    'turnover|profits?|costs?|spending|expenditures?|expenses?|budget|investment|assets|exports?|imports?|emissions?|' +
    'consumption|employment|employees|staff|cases|deaths|births|visits|orders|g[dnrs]p)\\b|' +
    '总|额|量|数$|人口|人员|面积|产值|增加值|销售|营收|利润|成本|费用|经费|支出|投资|资产|[进出]口|排放|(财政|营业|预算|税收)收入',
);

/** Whether its unit, name or level shows that it is no amount, so that its values do not add up to that of the whole. */
export function isRate(variable: Variable): boolean {
  const unit = unitOf(variable);
  return variable.level !== 'scale' || (unit !== '' && RATE_UNIT.test(baseOf(unit))) || isNamed(variable, RATE_NAME);
}

/** Whether its unit or name shows that its values add up. Many variables show neither this nor that they are rates. */
export const isAmount = (variable: Variable): boolean =>
  !isRate(variable) && (unitOf(variable) !== '' || isNamed(variable, AMOUNT_NAME));
