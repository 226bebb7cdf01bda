// What people call the columns that say whose row it is, when, and how many cases it stands for.
import { ownLabel } from '../table/captions';
import type { Variable } from '../table/variable';

/** Lower case, with single spaces between the words of `firmID`, `firm_id` and `Firm.Id`. */
const wordsOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .replace(/(?<=[^ -~]) (?=[^ -~])/g, '')
    .trim()
    .toLowerCase();

/** By its name or its label, or either half of a bilingual one such as 年份 Year. */
export function isNamed(variable: Pick<Variable, 'name' | 'label' | 'givenLabel'>, pattern: RegExp): boolean {
  return [variable.name, ownLabel(variable)].map(wordsOf).some((words) => {
    const halves = /^([^ -~]+) ?\(?([a-z ]+)\)?$/.exec(words)?.slice(1) ?? [];
    return pattern.test(words) || halves.some((half) => pattern.test(half));
  });
}

export const PART_NAMES = {
  year: /^((fiscal|financial|calendar|survey|report(ing)?|school) ?|f)?(year|yr)$|^fy$|^(统计|会计|报告|调查|所属|数据)?(年|年份|年度)$|^[财学]年$/,
  half: /^(half ?year|半年|半年度)$/,
  quarter: /^(quarter|qtr|季|季度)$/,
  month: /^(month|月|月份)$/,
  week: /^(week|周|周次)$/,
  day: /^(day|日)$/,
  hour: /^(hour|时|小时)$/,
};
export const DATE_NAME = /^(date|datetime|timestamp|(year ?month)|ym|年月|日期|时间|time|period|时期|报告期)$/;
/** These tell the time only if they count periods. A `time` may as well be how long something took. */
export const COUNTER_NAME =
  /^(t|time|period|step|wave|visit|week|day|month|quarter|hour|year|yr|fy|时间|时期|时点|时刻|期|期数|期次|周|周次|天|日|月|月份|季度|半年度?|half ?year|小时|年|年份|年度)$/;
export const DURATION_NAME = /^(time|hour|时间|小时)$/;
/** Beside one of these, a `time` is how long each case was followed. */
export const OUTCOME_NAME = /^(status|event|cens(or(ed)?)?|dead|died|death|结局|状态|生存状态|事件|删失)$/;
/** A date that describes a person or a firm, and is not the time of the row. */
export const OWN_DATE_NAME = /birth|\bborn\b|\bdob\b|built|found|listed|establish|出生|生日|成立|上市|建成|注册/;

const PLACES =
  'province|prov|city|county|region|state|country|nation|district|prefecture|municipality|village|town|area|' +
  'firm|company|bank|school|hospital|station|site|store|plant|entity|' +
  '地区|区域|省|省份|省市|省区|省市区|城市|地市|地级市|市|县|区县|县市|乡镇|村|国家|国别|行政区划?|' +
  '企业|公司|证券|股票|银行|学校|医院|站|站点|测站|门店';
const SUBJECTS =
  'subject|subj|patient|participant|respondent|person|individual|student|customer|user|employee|household|animal|' +
  'volunteer|rat|mouse|series|志愿者|动物|[大小]?鼠|患者|病人|受试者|被试|受访者|个体|学生|客户|用户|员工|家庭|住户|农户';
const NAME_OR_CODE = '(?: ?(?:name|id|code|no|number|名|名称|简称|代码|编码|编号|号))?';

export const PLACE_NAME = new RegExp(`^(?:${PLACES})${NAME_OR_CODE}$|^(?:stkcd|gvkey|permno|ticker|iso ?[23]c?)$`);
export const SUBJECT_NAME = new RegExp(
  `^(?:${SUBJECTS})${NAME_OR_CODE}$|^(?:id|[pfu]id|hhid|编号|姓名|住院号|病案号|病历号|学号|工号)$`,
);
/** Subjects' names that may as well head a kind of subject, or how many there are. */
export const KIND_NAME =
  /^(subject|animal|rat|mouse|student|customer|user|employee|household|动物|[大小]?鼠|学生|客户|用户|员工|家庭|住户|农户)$/;
export const HEAD_COUNT_NAME = /^(household|学生|客户|用户|员工|家庭|住户|农户)$/;
export const REPLICATE_NAME = /^(block|plot|rep|replicate|replication|区组|小区号|重复|样方|样地)$/;
export const CODE_NAME =
  /(^| )(id|code|zip|postcode|phone|uuid)$|^((user|firm|city|prov|country|stock|zip|ad)(id|code)|[pfu]id|hhid|stkcd|gvkey|permno)$|(代码|编码|编号|学号|工号|住院号|门诊号|病案号|病历号|床号|证号|卡号|账号|帐号|单号|考号|号码|手机号|电话|邮编|区号|id号|[^ -~]id)$/;
/** Words that may also head a measurement, as NO does nitric oxide and "number" a count. */
export const ROW_NUMBER_NAME =
  /(^| )(no|#)$|^(index|idx|row|rows|row ?(names?|num|number)|obs|observation|case|sample|seq|serial|num|number)$|^unnamed(: 0)?$|序号$|^(样本|样品|样本号|样品号|试验号|实验号|行号)$/;
/** These number rows even where they start again in each group. */
export const SERIAL_NAME = /序号$|^行号$/;
export const REMARK_NAME =
  /(^| )(comments?|remarks?|notes?|feedback|suggestions?)$|(备注|留言|请注明|请说明)$|意见[或和与及]?建议|其[他它](意见|建议|说明)/;
/** Marks left by a program: folds, filters, and predictions that were saved with the data. */
export const BOOKKEEPING_NAME =
  /^(fold|k ?fold|cv ?fold|fold id|partition|filter \$|primary ?(last|first)|extrapolation|predicted( .+)?|(lower|upper)(80|95)( .+)?|(mlp|rbf) (predicted|pseudo).*|(z?pre|z?res) \d+|折|折号)$/;

export const FREQUENCY_NAME = /^(freq|frequency|频数)$/;
/** Not `weight`, which is far more often in kilograms. */
export const COUNT_NAME = /^(counts?|n|cases|f|人数|例数|频次|计数|个数|权重|权数)$/;

/** Its values name or number the rows, and say nothing of them. */
export function isNamedAsLabel(variable: Pick<Variable, 'name' | 'label'>): boolean {
  const others = /^(file|file ?name|path|name|source|文件|文件名|来源|名称)$/;
  return [PLACE_NAME, SUBJECT_NAME, CODE_NAME, ROW_NUMBER_NAME, DATE_NAME, others].some((name) =>
    isNamed(variable, name),
  );
}
